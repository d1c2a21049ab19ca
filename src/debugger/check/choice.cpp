// Chooses the reading to judge, or refuses the text.

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "debugger/check/reading.hpp"
#include "solver/parse/text.hpp"

namespace clumsy_crucible {
namespace {

[[noreturn]] void refuse(const RouteText& output, Doubt doubt) {
  throw ParseError(
      position_in(output.text, doubt.at),
      fmt::format("{}; print the route as a list of cells, in order, such as 0,0 0,1 1,1",
                  doubt.cause));
}

bool overlap(const Reading& a, const Reading& b) {
  return a.begin() < b.end() && b.begin() < a.end();
}

/// Of two readings of one piece of text, the one with the greater result is likelier. For moves it
/// does not matter how many were used, as any number can be mistaken for a count.
auto likelihood(const Reading& reading) {
  const bool is_moves = reading.form == Reading::Form::kMoves;
  return std::tuple(!reading.is_noise, reading.form, is_moves ? 0 : reading.items_used,
                    !reading.doubt, reading.is_complete);
}

/// The likeliest reading of each piece of the text, in the text's order.
std::vector<Reading> separate_pieces(std::vector<Reading> readings) {
  std::stable_sort(readings.begin(), readings.end(), [](const Reading& a, const Reading& b) {
    return std::pair(likelihood(a), a.items_used) > std::pair(likelihood(b), b.items_used);
  });
  std::vector<Reading> pieces;
  for (Reading& reading : readings) {
    const auto likelier = std::find_if(pieces.begin(), pieces.end(), [&](const Reading& piece) {
      return overlap(piece, reading);
    });
    if (likelier == pieces.end()) {
      pieces.push_back(std::move(reading));
    } else if (!likelier->doubt && likelihood(*likelier) == likelihood(reading) &&
               likelier->written != reading.written) {
      likelier->doubt = {likelier->source, "this can be read as more than one route"};
    }
  }
  std::sort(pieces.begin(), pieces.end(),
            [](const Reading& a, const Reading& b) { return a.begin() < b.begin(); });
  return pieces;
}

/// If some pieces are labelled with the part that was asked for, only those.
std::vector<const Reading*> for_this_part(const RouteText& output,
                                          std::span<const Reading> pieces) {
  std::vector<const Token*> labels;
  for (const Token& token : output.tokens) {
    if (token.kind == Token::Kind::kPart) labels.push_back(&token);
  }
  std::vector<const Reading*> all;
  std::vector<const Reading*> labelled;
  // Labels come before their routes, unless the first route has none, as in our own map.
  bool labels_are_below = false;
  for (const Reading& piece : pieces) {
    if (piece.is_noise) continue;
    auto label = output.first_from(labels, piece.begin());
    if (all.empty()) labels_are_below = label == labels.begin();
    all.push_back(&piece);
    if (!labels_are_below) --label;
    if (label != labels.end() && output.is_this_part(**label)) labelled.push_back(&piece);
  }
  return labelled.empty() ? all : labelled;
}

/// Of separate routes in one text, we judge the one with the greatest result. This never decides
/// how a piece of text is read.
auto preference(const Problem& problem, const Reading& reading) {
  const auto fit = reading.is_complete ? fit_to_rules(problem, reading.written)
                                       : std::pair(false, std::int64_t{0});
  return std::tuple(!reading.doubt, reading.is_complete, !reading.may_be_coincidence, fit,
                    reading.is_complete ? 0 : reading.items_used);
}

/// An incomplete route may go on in text that we could not read. So refuse it, unless the rest has
/// only complete routes, totals, a few single numbers, and a heading with the start or grid's size.
void require_nothing_left_over(const RouteText& output, const Reading& chosen,
                               std::span<const Reading> pieces) {
  constexpr int kMostNumbers = 6;
  const Grid& grid = output.problem.grid;
  const Tokens tokens = output.tokens;
  const auto shares_line = [&](std::size_t i) {
    return i < tokens.size() && !tokens[i].starts_line && tokens[i].label != Label::kTotal;
  };
  auto piece = pieces.begin();
  int numbers = 0;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const Token& token = tokens[i];
    const std::string_view text = output.text_of(token);
    while (piece != pieces.end() && piece->end() < text.data() + text.size()) ++piece;
    const bool is_in_piece = piece != pieces.end() && piece->begin() <= text.data();
    if (is_in_piece && (&*piece == &chosen || (piece->is_complete && !piece->doubt))) continue;

    bool is_harmless = !token.is_moves() || chosen.form != Reading::Form::kMoves;
    if (token.is_number() && shares_line(i + 1) && tokens[i + 1].is_number()) {
      const Cell pair{token.number, tokens[++i].number};
      is_harmless = text.data() < chosen.begin() &&
                    (pair == output.problem.trip.from || pair == Cell{grid.rows(), grid.cols()});
    } else if (token.is_number()) {
      is_harmless = !shares_line(i) && ++numbers <= kMostNumbers;
    }
    if (!is_harmless)
      refuse(output, {text, "this may be a part of the route, but could not be read as one"});
  }
}

/// An ellipsis inside a route, or just after it, shows that the solver did not print all of it.
void require_no_ellipsis(const RouteText& output, const Reading& chosen) {
  const std::string_view near =
      output.text.substr(chosen.begin() - output.text.data(), chosen.source.size() + 20);
  const std::size_t dots = std::min(near.find(".."), near.find("\u2026"));
  if (dots == kNowhere || chosen.form == Reading::Form::kDrawing) return;
  refuse(output,
         {near.substr(dots), "the output was cut short here (in Node.js, use JSON.stringify)"});
}

/// A list that skips a cell in a straight line was more likely printed that way than walked that
/// way. So if it leads to the goal, it is not called illegal.
void require_no_skipped_cell(const RouteText& output, const Reading& chosen) {
  const std::optional<Cell> from = end_of(chosen.written);
  const std::optional<Cell> to = chosen.written.jumps_to;
  if (!chosen.is_complete || !from || !to || !is_straight({*from, *to})) return;
  refuse(output,
         {chosen.source, fmt::format("this leaves out the cells between {},{} and {},{} (row,col)",
                                     from->row, from->col, to->row, to->col)});
}

/// Nothing looks like a route. If one piece is most of the text, its doubt is the best message.
[[noreturn]] void refuse_noise(const RouteText& output, std::span<const Reading> pieces) {
  for (const Reading& piece : pieces) {
    if (piece.doubt && 2 * piece.source.size() > output.text.size()) refuse(output, *piece.doubt);
  }
  if (output.text.find_first_not_of(" \t\r\n") == kNowhere)
    refuse(output, {output.text, "this is empty"});
  const Grid& grid = output.problem.grid;
  refuse(output, {output.text, fmt::format("no route was found here, and no drawing of {}x{} cells",
                                           grid.rows(), grid.cols())});
}

}  // namespace

Reading choose_reading(const RouteText& output, std::vector<Reading> readings) {
  const Problem& problem = output.problem;
  const std::vector<Reading> pieces = separate_pieces(std::move(readings));
  const std::vector<const Reading*> routes = for_this_part(output, pieces);
  if (routes.empty()) refuse_noise(output, pieces);
  const Reading& chosen =
      **std::max_element(routes.begin(), routes.end(), [&](const Reading* a, const Reading* b) {
        return preference(problem, *a) < preference(problem, *b);
      });
  if (!chosen.is_complete || chosen.written.jumps_to || chosen.doubt)
    require_no_ellipsis(output, chosen);
  if (chosen.doubt) refuse(output, *chosen.doubt);
  require_no_skipped_cell(output, chosen);
  if (!chosen.is_complete || chosen.may_be_coincidence)
    require_nothing_left_over(output, chosen, pieces);

  Reading result = chosen;
  const bool is_legal = !follow_written(problem, chosen.written).illegal;
  bool has_rival = false;
  for (const Reading* other : routes) {
    if (other == &chosen) continue;
    if (other->is_complete && !other->doubt) {
      has_rival = has_rival || other->written != chosen.written;
    } else if (other->form == chosen.form && (!is_legal || chosen.form == Reading::Form::kMoves)) {
      // Other moves may continue this route. And if it is illegal, the user may mean the other.
      refuse(output, other->doubt.value_or(
                         Doubt{other->source, "this may be a second route, or a part of one"}));
    }
  }
  if (has_rival) result.notes.push_back(Note::kOneOfSeveralRoutes);
  return result;
}

}  // namespace clumsy_crucible
