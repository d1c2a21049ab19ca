// Decides whether pairs are row,col or x,y: by their names, by the goal, by the headings beside
// them, or by the total.

#include <algorithm>
#include <tuple>

#include "debugger/check/reading.hpp"
#include "solver/parse/text.hpp"

namespace clumsy_crucible {
namespace {

/// The name of a pair's first number: its own label, or one from a header such as "col,row".
Label name_of_first(const RouteText& output, const Reading& reading, Item pair) {
  if (are_a_pair(pair.first->label, pair.last->label)) return pair.first->label;
  constexpr std::size_t kLongestHeader = 100;
  const std::string_view before = output.text.substr(0, reading.begin() - output.text.data());
  std::string_view rest = before.substr(before.size() - std::min(before.size(), kLongestHeader));
  Label name = Label::kNone;
  for (Label earlier = Label::kNone; !rest.empty();) {
    const std::string_view word = leading_word(rest);
    const Label label = label_named(word);
    if (are_a_pair(earlier, label)) name = earlier;
    if (!word.empty() || is_digit(rest[0])) earlier = label;  // "x=0, y=0" is not a header.
    rest.remove_prefix(std::max<std::size_t>(word.size(), 1));
  }
  return name;
}

/// How many directions beside the cells, as in "(0, 1) RIGHT", are on the same axis as the step
/// into their cell, or else as the step out of it. It is 0 unless nearly all are.
std::size_t headings_that_fit(Tokens section, std::span<const Item> items, CellOrder order) {
  const Token* const first = items[0].first;
  const bool come_first = first != section.data() && !first->starts_line && first[-1].is_moves();
  const auto cell = [&](std::size_t i) { return as_row_col(pair_of(items[i]), order); };
  const auto lies_along = [](Direction heading, Trip leg) {
    return leg.from != leg.to && is_straight(leg) &&
           axis_of(run_of(leg).direction) == axis_of(heading);
  };
  std::size_t in = 0;
  std::size_t out = 0;
  std::vector<Run> headings;
  for (std::size_t i = 0; i < items.size(); ++i) {
    const bool is_last = i + 1 == items.size();
    const Token* const end =
        is_last
            ? items[i].last + 1 + std::min(items[1].first - first, &section.back() - items[i].last)
            : items[i + 1].first;
    const Token* const token =
        come_first ? items[i].first - 1
                   : std::find_if(items[i].last, end, std::mem_fn(&Token::is_moves));
    if (token == end || !token->is_moves()) continue;
    const auto heading = Direction(token->number);
    append(headings, {heading, 1});
    in += lies_along(heading, {i == 0 ? Cell{} : cell(i - 1), cell(i)}) ? 1 : 0;
    out += !is_last && lies_along(heading, {cell(i), cell(i + 1)}) ? 1 : 0;
  }
  return has_both_axes(headings) && std::max(in, out) + 2 >= items.size() ? std::max(in, out) : 0;
}

/// Whether a total is the route's heat loss. In a list of states, the first or the last has one.
bool gives_total(const RouteText& output, const Reading& reading, Tokens first, Tokens last) {
  const std::vector totals = totals_outside(output, reading.source);
  if (reading.written.jumps_to || (totals.empty() && first.empty())) return false;
  const FollowedRoute route = follow_written(output.problem, reading.written);
  const auto is_its_heat = [&](const Token& token) {
    return token.is_number() && token.number == route.heat_loss;
  };
  return runs_of(route.moves) == reading.written.runs &&
         (std::any_of(totals.begin(), totals.end(),
                      [&](const Token* total) { return is_its_heat(*total); }) ||
          std::any_of(first.begin(), first.end(), is_its_heat) ||
          std::any_of(last.begin(), last.end(), is_its_heat));
}

/// The puzzle's rules never choose the order, but they can make us suggest the other one.
void note_if_rival_fits_better(const Problem& problem, Reading& reading, const Reading& rival) {
  if (fit_to_rules(problem, rival.written) <= fit_to_rules(problem, reading.written)) return;
  reading.notes.push_back(rival.order == CellOrder::kXY ? Note::kXYFitsBetter
                                                        : Note::kRowColFitsBetter);
  reading.better_order = rival.order;
}

/// The user chose the order of `reading`, but the text shows that of `rival`.
void note_that_text_disagrees(Reading& reading, const Reading& rival) {
  reading.notes.push_back(rival.order == CellOrder::kXY ? Note::kTextShowsXY
                                                        : Note::kTextShowsRowCol);
  reading.better_order = rival.order;
  if (!reading.doubt || rival.doubt) return;
  reading.doubt->cause = "these pairs make a route only in the order that you did not choose";
  reading.is_noise = false;
}

}  // namespace

Reading choose_order(const RouteText& output, const PairList& list, Reading row_col, Reading xy) {
  if (row_col.is_noise && xy.is_noise) return row_col;
  row_col.order = CellOrder::kRowCol;
  xy.order = CellOrder::kXY;
  const Label name = name_of_first(output, row_col, list.items.back());
  const bool is_named_xy = name == Label::kCol || name == Label::kX;
  // The names row and col are certain. The names x and y are not: some solvers call the row x.
  const bool is_certain = name == Label::kRow || name == Label::kCol;
  // From the strongest evidence to the weakest.
  const auto evidence = [&](const Reading& way) {
    const bool are_cells = way.form == Reading::Form::kCells;
    return std::tuple(is_certain && is_named_xy == (&way == &xy), way.is_complete,
                      are_cells ? headings_that_fit(list.section, list.items, *way.order) : 0,
                      gives_total(output, way, list.first_record, list.last_record));
  };
  const auto [for_row_col, for_xy] = std::pair(evidence(row_col), evidence(xy));
  const bool seems_xy = for_row_col == for_xy ? is_named_xy : for_xy > for_row_col;
  const bool is_xy = output.order ? output.order == CellOrder::kXY : seems_xy;
  Reading& reading = is_xy ? xy : row_col;
  const Reading& rival = is_xy ? row_col : xy;

  const bool is_shown = for_row_col != for_xy;
  if (is_xy != seems_xy && (is_shown || name != Label::kNone))
    note_that_text_disagrees(reading, rival);
  if (output.order || is_certain) return std::move(reading);
  if (is_xy || is_named_xy) reading.notes.push_back(is_xy ? Note::kReadAsXY : Note::kReadAsRowCol);
  if (!is_shown) note_if_rival_fits_better(output.problem, reading, rival);
  return std::move(reading);
}

}  // namespace clumsy_crucible
