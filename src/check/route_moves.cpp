// Reads lists of moves. The only doubt is whether the numbers among them are counts.

#include <algorithm>
#include <utility>

#include "check/route_lists.hpp"
#include "parse/rows.hpp"
#include "parse/text.hpp"

namespace clumsy_crucible {
namespace {

enum class Counts : std::uint8_t {
  kAfter,     ///< "R 2", ('R', 2), {dir: Right, steps: 2}
  kAttached,  ///< "R2", but not the total in ">v>v 6"
  kBefore,    ///< "2R"
  kNone,
};

bool touches(const Token* first, const Token* second) {
  return first->text.data() + first->text.size() == second->text.data();
}

/// The nearest number after a move (`way` is 1) or before it (-1), in the same item of the list.
const Token* number_beside(Tokens tokens, const Token* move, int way) {
  for (auto at = move - tokens.data() + way; at >= 0 && at < std::ssize(tokens); at += way) {
    const Token& token = tokens[at];
    if (token.kind == Token::Kind::kNumber) return token.number >= 0 ? &token : nullptr;
    const bool ends_item = token.kind == Token::Kind::kMoves || token.depth < move->depth ||
                           (token.kind == Token::Kind::kLineEnd && token.depth == 0);
    if (ends_item) break;
  }
  return nullptr;
}

const Token* count_of(Tokens tokens, const Token* move, Counts counts) {
  if (counts == Counts::kNone) return nullptr;
  const Token* const number = number_beside(tokens, move, counts == Counts::kBefore ? -1 : 1);
  return counts == Counts::kAttached && number && !touches(move, number) ? nullptr : number;
}

bool is_one_move(const Token* moves) {
  std::string_view rest = moves->text;
  take_move(rest, moves->alphabet);
  return rest.empty();
}

/// The likeliest meaning of the numbers, for a route that does not reach the goal.
Counts likely_counts(Tokens tokens, Column column) {
  const auto all_have = [&](Counts counts) {
    return std::all_of(column.begin(), column.end(), [&](Entry entry) {
      return is_one_move(entry.first) && count_of(tokens, entry.first, counts);
    });
  };
  if (all_have(Counts::kAfter)) return Counts::kAfter;
  // In "1. Right" the number is more likely the step's own.
  const Token* const first = column.front().first;
  const bool has_leading_counts = all_have(Counts::kBefore) && !first[-1].text.ends_with('.') &&
                                  first[-1].kind == Token::Kind::kNumber;
  return has_leading_counts ? Counts::kBefore : Counts::kAttached;
}

Reading read_with(Tokens tokens, Column column, Counts counts) {
  Reading reading{{}, RouteForm::kMoves, text_of(column.front().first, column.back().last)};
  auto& runs = std::get<std::vector<Run>>(reading.route);
  for (const Entry entry : column) {
    const std::size_t first_run = runs.size();
    std::string_view rest = entry.first->text;
    while (const auto move = take_move(rest, entry.first->alphabet)) runs.push_back({*move, 1});
    if (const Token* const count = count_of(tokens, entry.first, counts)) {
      (counts == Counts::kBefore ? runs[first_run] : runs.back()).length = count->number;
    } else if (const Token* const unused = count_of(tokens, entry.first, Counts::kAfter)) {
      if (reading.unused_count.empty()) reading.unused_count = unused->text;
    }
  }
  return reading;
}

Reading from_the_goal(Reading reading) {
  auto& runs = std::get<std::vector<Run>>(reading.route);
  std::reverse(runs.begin(), runs.end());
  for (Run& run : runs) run.direction = opposite(run.direction);
  reading.is_backwards = true;
  return reading;
}

/// The first word that may be a move in a spelling that we do not know.
std::string_view unknown_move(Tokens tokens, Column column) {
  const std::string usual_words = usual_gap(column).words;
  for (std::size_t i = 1; i < column.size(); ++i) {
    for (const Token* token = column[i - 1].last + 1; token < column[i].first; ++token) {
      const bool is_word = token->kind == Token::Kind::kWord;
      if (is_word && usual_words.find(token->text) == kNowhere) return token->text;
    }
  }
  // At either end most words are labels, but not "X", "X2", or a count that is too large.
  const auto is_suspect = [&](const Token& token) {
    if (token.kind != Token::Kind::kWord || usual_words.find(token.text) != kNowhere) return false;
    if (is_digit(token.text[0])) return touches(column.back().last, &token);
    std::string_view count = token.text;
    take_character(count);
    return all_digits(count);
  };
  const auto suspect = std::find_if(tokens.begin(), tokens.end(), is_suspect);
  return suspect == tokens.end() ? std::string_view() : suspect->text;
}

/// Prose has moves too: "right", "see", "3 s".
bool looks_like_moves(Tokens tokens, Column column) {
  const Token* const first = column.front().first;
  const auto is_word = [](const Token& token) { return token.kind == Token::Kind::kWord; };
  if (std::none_of(tokens.begin(), tokens.end(), is_word)) return true;
  if (first->alphabet == Alphabet::kCompass && is_lower_case(first->text[0])) return false;
  return column.size() > 1 || !is_one_move(first) || count_of(tokens, first, Counts::kAttached);
}

std::vector<Entry> moves_in(Tokens tokens, Alphabet one, Alphabet another) {
  std::vector<Entry> column;
  for (const Token& token : tokens) {
    if (token.kind == Token::Kind::kMoves && (token.alphabet == one || token.alphabet == another)) {
      column.push_back({&token, &token});
    }
  }
  return column;
}

}  // namespace

std::vector<Reading> read_moves(Tokens tokens, const Problem& problem) {
  const auto ways_to_the_goal = [&](Column column) {
    std::vector<Reading> ways;
    for (const Counts counts :
         {Counts::kAfter, Counts::kAttached, Counts::kBefore, Counts::kNone}) {
      if (counts == Counts::kBefore && !count_of(tokens, column.front().first, counts)) continue;
      Reading reading = read_with(tokens, column, counts);
      if (!ends_at_goal(reading.route, problem.trip)) reading = from_the_goal(std::move(reading));
      const bool is_new = ways.empty() || ways.back().route != reading.route;
      if (is_new && ends_at_goal(reading.route, problem.trip)) ways.push_back(std::move(reading));
    }
    return ways;
  };

  std::vector<std::vector<Entry>> columns;
  for (const Alphabet alphabet :
       {Alphabet::kWords, Alphabet::kLetters, Alphabet::kArrows, Alphabet::kCompass}) {
    std::vector<Entry> column = moves_in(tokens, alphabet, alphabet);
    if (!column.empty()) columns.push_back(std::move(column));
  }
  if (columns.empty()) return {};
  if (columns.size() > 1)
    columns.push_back(moves_in(tokens, Alphabet::kLetters, Alphabet::kArrows));

  const auto letters_in = [](Column column) {
    std::size_t letters = 0;
    for (const Entry entry : column) letters += entry.first->text.size();
    return letters;
  };
  const Column longest = *std::max_element(columns.begin(), columns.end(), [&](Column a, Column b) {
    return letters_in(a) < letters_in(b);
  });
  std::vector<Reading> readings{read_with(tokens, longest, likely_counts(tokens, longest))};
  readings[0].is_evident = looks_like_moves(tokens, longest);
  readings[0].unclear = unknown_move(tokens, longest);
  for (const Column column : columns) read_column(column, problem.trip, readings, ways_to_the_goal);
  return readings;
}

}  // namespace clumsy_crucible
