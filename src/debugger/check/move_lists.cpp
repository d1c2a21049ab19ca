// Reads lists of moves, which are spelled out or given as vectors. The questions are whether the
// numbers in a list are counts, and whether a word in it may be a move that we do not know.

#include <algorithm>
#include <string>
#include <tuple>

#include "debugger/check/reading.hpp"
#include "solver/parse/text.hpp"

namespace clumsy_crucible {
namespace {

constexpr std::string_view kNotAMove = "this stands among moves, but is none such as >, R or right";

enum class Counts : std::uint8_t {
  kAfter,     ///< "R 2", ('R', 2), {dir: Right, steps: 2}
  kAttached,  ///< "R2", but not the total in ">v>v 6"
  kBefore,    ///< "2R"
  kNone,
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

/// Arrows that are pushed apart by spaces are a drawing, and not a list.
bool are_drawn_apart(const Output& output, const Token& before, const Token& after) {
  const std::string_view gap = output.text_between(before, after);
  return after.kind == Token::Kind::kArrows && gap.find("  ") != kNowhere &&
         gap.find(',') == kNowhere;
}

/// What stands between the items of a list.
struct Gaps {
  /// The words between every two items.
  std::string labels;
  /// Where other words begin, which may be moves in a spelling that we do not know.
  const Token* odd_after = nullptr;
  /// How many numbers there are in all, and between every two items, or 0 if that varies.
  std::size_t numbers = 0;
  std::size_t fields = 0;
  /// How many items go the same way as the one before.
  std::size_t repeats = 0;

  /// Search states have one step each, so their headings repeat. Runs with counts do not.
  bool suggest_states() const { return fields > 0 && repeats >= 2; }
};

Gaps gaps_between(const Output& output, std::span<const Item> items) {
  Gaps gaps;
  for (std::size_t i = 1; i < items.size() && !gaps.odd_after; ++i) {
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
    gaps.repeats += pair_of(before) == pair_of(after) ? 1 : 0;
    if (words != gaps.labels ||
        (numbers == 0 && are_drawn_apart(output, *before.last, *after.first)))
      gaps.odd_after = (words.size() < gaps.labels.size() ? items[1] : after).first - 1;
  }
  return gaps;
}

class MoveReader {
 public:
  MoveReader(const Output& output, Tokens passage, std::span<const Item> items, CellOrder order)
      : output_(output), passage_(passage), items_(items), order_(order) {}

  Reading read() const {
    if (gaps_.odd_after) {
      return {.form = Reading::Form::kMoves,
              .source = output_.text_of(*items_.front().first, *items_.back().last),
              .doubt = Doubt{text_after(*gaps_.odd_after), kNotAMove},
              .is_noise = gaps_.numbers > items_.size() || items_.size() < 4};
    }
    const bool may_be_states = gaps_.suggest_states();
    const bool may_count_first = count_of(items_.front(), Counts::kBefore);
    std::vector ways{read(may_be_states ? Counts::kNone : Counts::kAttached)};
    if (may_count_first) ways.push_back(read(Counts::kBefore));
    if (!may_count_first || count_of(items_.back(), Counts::kAfter))
      ways.push_back(read(Counts::kAfter));

    const auto rank = [](const Reading& way) {
      return std::tuple(!way.is_noise, !way.doubt, way.is_complete);
    };
    Reading best =
        *std::max_element(ways.begin(), ways.end(),
                          [&](const Reading& a, const Reading& b) { return rank(a) < rank(b); });
    for (const Reading& way : ways) {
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

  /// The token after `token` (`way` is 1) or before it (-1), if that is a number on its line.
  const Token* number_beside(const Token* token, int way) const {
    if (token == (way > 0 ? &passage_.back() : &passage_.front())) return nullptr;
    return token[way].is_number() && !token[std::max(way, 0)].starts_line ? token + way : nullptr;
  }

  const Token* count_of(Item item, Counts counts) const {
    // Vectors that stand next to each other are not each other's counts.
    if (counts == Counts::kNone || (item.first->is_number() && gaps_.fields == 0)) return nullptr;
    const Token* const number =
        counts == Counts::kBefore ? number_beside(item.first, -1) : number_beside(item.last, 1);
    if (!number || number->number < 0 || number->label == Label::kTotal) return nullptr;
    return counts != Counts::kAttached || number->begin == item.last->end ? number : nullptr;
  }

  /// The start's own state is no step. It shows itself as the only one that a 0 follows.
  bool begins_with_start() const {
    const auto has_zero = [&](Item item) {
      const Token* const number = number_beside(item.last, 1);
      return number && number->number == 0;
    };
    return has_zero(items_[0]) && std::none_of(items_.begin() + 1, items_.end(), has_zero);
  }

  /// The first and the last item have other fields beside them, as the rest do.
  Item with_fields(Item all) const {
    for (std::size_t i = 0; i < gaps_.fields; ++i) {
      if (number_beside(all.first, -1)) --all.first;
      if (number_beside(all.last, 1)) ++all.last;
    }
    return all;
  }

  /// Returns how many moves the item has.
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
      reading.explained += add_runs(item, count, reading.written.runs);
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

    // Numbers that are not counts must be fields, which every item has, beside one move each.
    const bool may_have_fields =
        are_states || (reading.is_complete && counts != Counts::kAttached && items_.size() > 2);
    const bool are_fields =
        may_have_fields && gaps_.fields > 0 && reading.explained <= items_.size();
    const Token* const leader = number_beside(all.first, -1);
    if ((unused > 0 && !are_fields) || (leader && leader->end == all.first->begin)) {
      reading.doubt = {reading.source, "the numbers among these moves are not their counts"};
      reading.is_noise = true;
      return reading;
    }
    reading.doubt = doubt_about_edges(reading, all);
    doubt_if_incomplete(output_.problem, reading, unused == 0 && is_plain(reading));
    reading.is_noise |= reading.doubt && may_be_prose(all);
    return reading;
  }

  /// Prose has stray moves, as in "see", "v1" and "a < b > c". "L4" is not prose.
  bool may_be_prose(Item all) const {
    if (items_.size() > 1) return !gaps_.labels.empty();
    return all.first->kind != Token::Kind::kLetters || all.last->begin != all.first->end ||
           is_lower_case(output_.text[all.first->begin]);
  }

  /// Whether the items can be nothing but moves. A long list of left and right can be turns.
  bool is_plain(const Reading& reading) const {
    const Token::Kind kind = items_[0].first->kind;
    const auto is_other_kind = [&](Item item) { return item.first->kind != kind; };
    if (!gaps_.labels.empty() || gaps_.suggest_states() ||
        std::any_of(items_.begin(), items_.end(), is_other_kind))
      return false;
    if (kind == Token::Kind::kArrows) return true;
    if (items_.size() == 1) return kind == Token::Kind::kLetters && reading.explained > 1;
    const std::vector<Run>& runs = reading.written.runs;
    const Trip trip = output_.problem.trip;
    const bool is_all_the_text =
        items_[0].first == output_.tokens.data() && output_.tokens.size() <= 4;
    return has_both_axes(runs) ||
           (is_all_the_text &&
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

  const Output& output_;
  Tokens passage_;
  std::span<const Item> items_;
  CellOrder order_;
  Gaps gaps_ = gaps_between(output_, items_);
};

}  // namespace

Reading read_moves(const Output& output, Tokens passage, std::span<const Item> items,
                   CellOrder order) {
  return MoveReader(output, passage, items, order).read();
}

void read_move_lists(const Output& output, Tokens passage, std::vector<Reading>& readings) {
  using Kind = Token::Kind;
  const auto read_kinds = [&](Kind first, Kind last) {
    std::vector<Item> items;
    for (const Token& token : passage) {
      if (token.kind >= first && token.kind <= last) items.push_back({&token, &token});
    }
    // One word, such as "down", cannot turn. A log may have one on each line.
    const bool is_one_word = items.size() == 1 && first == Kind::kWords &&
                             output.text_of(*items[0].first).size() <= 5 &&
                             !is_straight(output.problem.trip);
    if (!items.empty() && !is_one_word) add_reading(readings, read_moves(output, passage, items));
    return !items.empty();
  };
  read_kinds(Kind::kWords, Kind::kWords);
  read_kinds(Kind::kCompass, Kind::kCompass);
  const bool has_arrows = read_kinds(Kind::kArrows, Kind::kArrows);
  const bool has_letters = read_kinds(Kind::kLetters, Kind::kLetters);
  if (has_arrows && has_letters) read_kinds(Kind::kArrows, Kind::kLetters);
}

}  // namespace clumsy_crucible
