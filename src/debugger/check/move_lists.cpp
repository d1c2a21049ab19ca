// Reads lists of moves, which are spelled out or given as vectors. The questions are whether the
// numbers in a list are counts, and whether a word in it may be a move that we do not know.

#include <algorithm>
#include <string>
#include <tuple>

#include "debugger/check/reading.hpp"
#include "solver/parse/text.hpp"

namespace clumsy_crucible {
namespace {

constexpr std::string_view kNotAMove = "this is not a move such as >, R or right";

/// Which numbers count the steps of a move.
enum class Counts : std::uint8_t {
  kAfter,     ///< "R 2", ('R', 2), {dir: Right, steps: 2}
  kAttached,  ///< "R2", but not the total in ">v>v 6"
  kBefore,    ///< "2R"
  kNone,      ///< "Right heat=4": each item is one step
};

/// `text` without what any list may have between its items.
std::string words_in(std::string_view text) {
  std::string words;
  while (!text.empty()) {
    const std::size_t blank = leading_escape(text) + leading_space(text);
    const bool is_punctuation = std::string_view("()[]{},;\"'`\r\n").find(text[0]) != kNowhere;
    if (blank == 0 && !is_punctuation) words += text[0];
    text.remove_prefix(std::max<std::size_t>(blank, 1));
  }
  return words;
}

/// Arrows with several spaces between them are from a drawing on a blank background.
bool are_drawn_apart(const RouteText& output, const Token& before, const Token& after) {
  const std::string_view gap = output.text_between(before, after);
  return after.kind == Token::Kind::kArrows && gap.find("  ") != kNowhere &&
         gap.find(',') == kNowhere;
}

/// What stands between the items of a list.
struct Gaps {
  /// The words that every gap has, such as "heat=".
  std::string labels;
  /// The token before the first gap with other words. They may be moves that we do not know.
  const Token* before_unknown_word = nullptr;
  /// How many numbers all the gaps have together.
  std::size_t numbers = 0;
  /// How many numbers each gap has, or 0 if that varies.
  std::size_t fields = 0;
  /// How many items go the same way as the one before.
  std::size_t repeats = 0;
  /// Whether one of those follows a 1, as in "(Right, 1), (Right, 2)".
  bool repeats_after_one = false;

  /// Search states repeat a direction for each step of a run. Moves with counts do not.
  bool suggest_states() const { return fields > 0 && (repeats >= 2 || repeats_after_one); }
};

Gaps gaps_between(const RouteText& output, std::span<const Item> items) {
  Gaps gaps;
  for (std::size_t i = 1; i < items.size() && !gaps.before_unknown_word; ++i) {
    const auto [before, after] = std::pair(items[i - 1], items[i]);
    std::string words;
    std::size_t numbers = 0;
    for (const Token* token = before.last + 1; token < after.first; ++token) {
      words += words_in(output.text_between(token[-1], *token));
      if (token->is_moves()) words += output.text_of(*token);
      if (token->is_number()) ++numbers;
    }
    words += words_in(output.text_between(after.first[-1], *after.first));
    if (i == 1) gaps = {.labels = words, .fields = numbers};
    if (gaps.fields != numbers) gaps.fields = 0;
    gaps.numbers += numbers;
    if (pair_of(before) == pair_of(after)) {
      ++gaps.repeats;
      gaps.repeats_after_one |= before.last[1].is_number() && before.last[1].number == 1;
    }
    if (words != gaps.labels ||
        (numbers == 0 && are_drawn_apart(output, *before.last, *after.first)))
      gaps.before_unknown_word = (words.size() < gaps.labels.size() ? items[1] : after).first - 1;
  }
  return gaps;
}

class MoveReader {
 public:
  MoveReader(const RouteText& output, Tokens section, std::span<const Item> items, CellOrder order)
      : output_(output), section_(section), items_(items), order_(order) {}

  /// Tries each way to take the numbers as counts. If two are as likely, the result has a doubt.
  Reading read() const {
    if (gaps_.before_unknown_word) {
      return {.form = Reading::Form::kMoves,
              .source = output_.text_of(*items_.front().first, *items_.back().last),
              .doubt = Doubt{text_after(*gaps_.before_unknown_word), kNotAMove},
              .is_noise = gaps_.numbers > items_.size() || items_.size() < 4};
    }
    const bool may_be_states = gaps_.suggest_states();
    const bool may_count_first = count_of(items_.front(), Counts::kBefore);
    std::vector candidates{read(may_be_states ? Counts::kNone : Counts::kAttached)};
    if (may_count_first) candidates.push_back(read(Counts::kBefore));
    if (!may_count_first || count_of(items_.back(), Counts::kAfter))
      candidates.push_back(read(Counts::kAfter));

    const auto rank = [](const Reading& way) {
      return std::tuple(!way.is_noise, !way.doubt, way.is_complete);
    };
    Reading best =
        *std::max_element(candidates.begin(), candidates.end(),
                          [&](const Reading& a, const Reading& b) { return rank(a) < rank(b); });
    for (const Reading& way : candidates) {
      if (way.doubt || way.written == best.written || (rank(way) != rank(best) && !may_be_states))
        continue;
      best.doubt = {best.source, "the numbers among these moves may or may not be their counts"};
    }
    return best;
  }

 private:
  std::string_view text_after(const Token& token) const {
    const std::string_view rest = output_.text.substr(token.end);
    return rest.substr(std::min(rest.find_first_not_of(" \t\r\n,;"), rest.size()));
  }

  /// The token after `token` (`side` is 1) or before it (-1), if that is a number on its line.
  const Token* number_beside(const Token* token, int side) const {
    if (token == (side > 0 ? &section_.back() : &section_.front())) return nullptr;
    return token[side].is_number() && !token[std::max(side, 0)].starts_line ? token + side
                                                                            : nullptr;
  }

  const Token* count_of(Item item, Counts counts) const {
    // Vectors that stand next to each other are not each other's counts.
    if (counts == Counts::kNone || (item.first->is_number() && gaps_.fields == 0)) return nullptr;
    const Token* const number =
        counts == Counts::kBefore ? number_beside(item.first, -1) : number_beside(item.last, 1);
    if (!number || number->number < 0 || number->label == Label::kTotal) return nullptr;
    // In "down to 8" the number is a row.
    if (number > item.last && trimmed(output_.text_between(*item.last, *number)) == "to")
      return nullptr;
    return counts != Counts::kAttached || number->begin == item.last->end ? number : nullptr;
  }

  /// Whether the first item is the start state, and so not a step: only it has a 0 after it.
  bool begins_with_start() const {
    const auto has_zero = [&](Item item) {
      const Token* const number = number_beside(item.last, 1);
      return number && number->number == 0;
    };
    return has_zero(items_[0]) && std::none_of(items_.begin() + 1, items_.end(), has_zero);
  }

  /// Widens `all` to take in the fields of the first and the last item.
  Item with_fields(Item all) const {
    for (std::size_t i = 0; i < gaps_.fields; ++i) {
      if (number_beside(all.first, -1)) --all.first;
      if (number_beside(all.last, 1)) ++all.last;
    }
    return all;
  }

  /// Returns how many moves the item has. In ">>v 3", the count belongs to the nearest move.
  std::size_t add_runs(Item item, const Token* count, std::vector<Run>& runs) const {
    if (item.first->is_number()) {
      const Run run = run_of({{}, as_row_col(pair_of(item), order_)});
      append(runs, {run.direction, count && run.length > 0 ? count->number : run.length});
      return 1;
    }
    std::string_view rest = output_.text_of(*item.first);
    std::size_t moves = 0;
    while (const auto move = take_move(rest, item.first->kind)) {
      const bool is_counted = count && (count < item.first ? moves == 0 : rest.empty());
      append(runs, {*move, is_counted ? count->number : 1});
      ++moves;
    }
    return moves;
  }

  Reading read(Counts counts) const {
    Reading reading{.form = Reading::Form::kMoves, .written = {output_.problem.trip.from}};
    const bool are_states = counts == Counts::kNone;
    Item all{items_.front().first, items_.back().last};
    std::size_t unused = gaps_.numbers;
    for (const Item item : items_.subspan(are_states && begins_with_start() ? 1 : 0)) {
      const Token* const count = count_of(item, counts);
      reading.items_used += add_runs(item, count, reading.written.runs);
      if (!count) continue;
      unused -= count > all.first && count < all.last ? 1 : 0;
      all = {std::min(all.first, count), std::max(all.last, count)};
    }
    if (unused > 0) all = with_fields(all);
    reading.source = output_.text_of(*all.first, *all.last);
    reading.is_complete = end_of(reading.written) == output_.problem.trip.to;
    if (items_[0].first->is_number()) reading.notes.push_back(Note::kReadAsVectors);
    if (const Token* const number = count_of(items_.back(), Counts::kAfter); number > all.last) {
      reading.notes.push_back(Note::kNumberIsNotCount);
      reading.unused_count = output_.text_of(*number);
    }

    // A number that is not a count must be a field. Then every item has it, and is a single move.
    const bool may_have_fields =
        are_states || (reading.is_complete && counts != Counts::kAttached && items_.size() > 2);
    const bool are_fields =
        may_have_fields && gaps_.fields > 0 && reading.items_used <= items_.size();
    const Token* const number_before = number_beside(all.first, -1);
    if ((unused > 0 && !are_fields) || (number_before && number_before->end == all.first->begin)) {
      reading.doubt = {reading.source, "the numbers among these moves are not their counts"};
      reading.is_noise = true;
      return reading;
    }
    reading.doubt = doubt_about_edges(reading, all);
    doubt_if_incomplete(output_.problem, reading, unused == 0 && is_plain(reading));
    reading.is_noise |= reading.doubt && may_be_prose(all);
    return reading;
  }

  /// Ordinary text can look like moves, as "see", "v1" and "a < b > c" do. "L4" is a real move.
  bool may_be_prose(Item all) const {
    if (items_.size() > 1) return !gaps_.labels.empty();
    return all.first->kind != Token::Kind::kLetters || all.last->begin != all.first->end ||
           is_lower_case(output_.text[all.first->begin]);
  }

  /// Whether the items are certainly directions. A list with only left and right may be turns,
  /// unless it is a few letters and the text has nothing else.
  bool is_plain(const Reading& reading) const {
    const Token::Kind kind = items_[0].first->kind;
    const auto is_other_kind = [&](Item item) { return item.first->kind != kind; };
    if (!gaps_.labels.empty() || gaps_.suggest_states() ||
        std::any_of(items_.begin(), items_.end(), is_other_kind))
      return false;
    if (kind == Token::Kind::kArrows) return true;
    if (items_.size() == 1) return kind == Token::Kind::kLetters && reading.items_used > 1;
    const std::vector<Run>& runs = reading.written.runs;
    const Trip trip = output_.problem.trip;
    const bool is_all_the_text =
        items_[0].first == output_.tokens.data() && output_.tokens.size() <= 4;
    return has_both_axes(runs) ||
           (is_all_the_text && kind != Token::Kind::kWords &&
            (runs.size() == 2 ? runs[0].length + runs[1].length < distance(trip.from, trip.to)
                              : gaps_.numbers == 0));
  }

  /// A word beside the list, on its line, may be one more move.
  std::optional<Doubt> doubt_about_edges(const Reading& reading, Item all) const {
    const std::string_view text = output_.text;
    const Token* const next = all.last == &output_.tokens.back() ? nullptr : all.last + 1;
    const bool has_neighbour = next && !next->starts_line;
    std::string_view tail =
        next ? output_.text_between(*all.last, *next) : text.substr(all.last->end);
    const std::string after = words_in(take_line(tail));
    if (has_neighbour && next->is_moves() && after.empty() && gaps_.labels.empty() &&
        !items_[0].first->is_number())
      return Doubt{output_.text_of(*next), "this move is not spelled like those before it"};
    if (gaps_.labels == ":" && items_.size() <= kDirections.size())
      return Doubt{reading.source, "this may only count the moves of each kind"};
    if (reading.is_complete) return std::nullopt;
    if (!gaps_.labels.starts_with(after) && !(has_neighbour && next->label == Label::kTotal))
      return Doubt{text_after(*all.last), kNotAMove};
    std::string_view head = all.first == output_.tokens.data()
                                ? text.substr(0, all.first->begin)
                                : output_.text_between(all.first[-1], *all.first);
    head.remove_prefix(head.find_last_of("\r\n") + 1);
    if (head.find_first_of(":=") == kNowhere && !gaps_.labels.ends_with(words_in(head)))
      return Doubt{head, kNotAMove};
    return std::nullopt;
  }

  const RouteText& output_;
  Tokens section_;
  std::span<const Item> items_;
  CellOrder order_;
  Gaps gaps_ = gaps_between(output_, items_);
};

}  // namespace

Reading read_moves(const RouteText& output, Tokens section, std::span<const Item> items,
                   CellOrder order) {
  return MoveReader(output, section, items, order).read();
}

void read_move_lists(const RouteText& output, Tokens section, std::vector<Reading>& readings) {
  using Kind = Token::Kind;
  const auto read_kinds = [&](Kind first, Kind last) {
    std::vector<Item> items;
    for (const Token& token : section) {
      if (token.kind >= first && token.kind <= last) items.push_back({&token, &token});
    }
    // A single word such as "down" is no route, and a log may have one on each line.
    const bool is_one_word = items.size() == 1 && first == Kind::kWords &&
                             output.text_of(*items[0].first).size() <= 5 &&
                             !is_straight(output.problem.trip);
    if (!items.empty() && !is_one_word) add_reading(readings, read_moves(output, section, items));
    return !items.empty();
  };
  read_kinds(Kind::kWords, Kind::kWords);
  read_kinds(Kind::kCompass, Kind::kCompass);
  const bool has_arrows = read_kinds(Kind::kArrows, Kind::kArrows);
  const bool has_letters = read_kinds(Kind::kLetters, Kind::kLetters);
  if (has_arrows && has_letters) read_kinds(Kind::kArrows, Kind::kLetters);  // "R2 D2 >>vv"
}

}  // namespace clumsy_crucible
