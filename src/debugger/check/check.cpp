#include "debugger/check/check.hpp"

#include <algorithm>

#include "debugger/check/reading.hpp"
#include "solver/parse/text.hpp"
#include "solver/search/losing_step.hpp"

namespace clumsy_crucible {
namespace {

/// Splits `tokens` before each one for which `starts` is true, and calls `visit` on each part.
template <class Starts, class Visit>
void split(Tokens tokens, const Starts& starts, const Visit& visit) {
  for (auto begin = tokens.begin(); begin != tokens.end();) {
    const auto end = std::find_if(begin + 1, tokens.end(), starts);
    visit(Tokens(begin, end));
    begin = end;
  }
}

/// If every line of the section has a complete route, they are separate routes. Otherwise the
/// section is read as a whole, as a long list may go on over many lines.
void read_section(const RouteText& output, Tokens section, std::vector<Reading>& readings) {
  constexpr std::ptrdiff_t kMostRoutes = 100;
  const auto read = [&](Tokens tokens, std::vector<Reading>& found) {
    read_number_lists(output, tokens, found);
    read_move_lists(output, tokens, found);
  };
  const auto starts_line = [](const Token& token) { return token.starts_line; };
  const auto line_ends = std::count_if(section.begin() + 1, section.end(), starts_line);
  bool each_has_one = line_ends > 0 && line_ends < kMostRoutes;
  std::vector<Reading> by_line;
  split(section, starts_line, [&](Tokens line) {
    if (!each_has_one || (line.size() == 1 && line[0].is_number())) return;
    const auto known = std::ssize(by_line);
    read(line, by_line);
    each_has_one =
        std::any_of(by_line.begin() + std::min(known, std::ssize(by_line)), by_line.end(),
                    [](const Reading& one) { return one.is_complete && !one.doubt; });
  });
  if (!each_has_one || by_line.empty()) return read(section, readings);
  for (Reading& reading : by_line) add_reading(readings, std::move(reading));
}

Step step_at(Cell start, std::span<const Direction> moves, std::size_t index) {
  for (const Direction move : moves.first(index)) start = moved(start, move);
  return {static_cast<std::int64_t>(index) + 1, start, moved(start, moves[index])};
}

/// The start state has a direction too, and some solvers print it as if it were the first move.
bool is_legal_without_first_move(const Problem& problem, const Reading& reading) {
  if (reading.form != Reading::Form::kMoves || reading.is_complete) return false;
  WrittenRoute shorter = reading.written;
  --shorter.runs.front().length;
  return !follow_written(problem, shorter).illegal;
}

/// A solver that walks back from the goal collects its moves last to first.
bool is_best_in_reverse(const Problem& problem, const Reading& reading,
                        std::optional<HeatLoss> least) {
  if (reading.form != Reading::Form::kMoves) return false;
  const std::vector<Run>& runs = reading.written.runs;
  const FollowedRoute reversed = follow(problem, std::vector(runs.rbegin(), runs.rend()));
  return !reversed.illegal && reversed.heat_loss == least;
}

/// A drawing, a set or a dict shows a cell once, however often the route enters it. Cells that are
/// in order may still be a set or a dict, if a brace or a name such as "HashSet(" comes first.
bool can_hide_steps(std::string_view text, const Reading& reading) {
  if (reading.form != Reading::Form::kCells) return reading.form == Reading::Form::kDrawing;
  if (std::count(reading.notes.begin(), reading.notes.end(), Note::kReadAsCellSet) > 0) return true;
  const std::string_view head = text.substr(0, reading.begin() - text.data());
  const std::string_view line = head.substr(head.find_last_of("\r\n") + 1);
  const bool is_in_list = line.find('[') != kNowhere && line.find("map[") == kNowhere;
  return !is_in_list && (head.find('{') != kNowhere || line.find("et(") != kNowhere);
}

CheckedRoute judge(const RouteText& output, Reading reading, const CheckOptions& options) {
  const Problem& problem = output.problem;
  const FollowedRoute route = follow_written(problem, reading.written);
  LegalRoute legal{route.heat_loss, std::nullopt};
  if (is_legal_without_first_move(problem, reading))
    reading.notes.push_back(Note::kFirstMoveIsExtra);
  if (!route.illegal) {
    const auto [least, losing_move] =
        compare_with_best(problem, route.moves,
                          {.max_threads = options.max_threads, .on_progress = options.on_progress});
    if (losing_move) legal.losing_step = step_at(problem.trip.from, route.moves, *losing_move);
    if (losing_move && is_best_in_reverse(problem, reading, least))
      reading.notes.push_back(Note::kReversedIsBest);
  }

  std::sort(reading.notes.begin(), reading.notes.end());
  std::vector<RouteNote> notes;
  for (const Note kind : reading.notes) {
    const auto at = kind == Note::kNumberIsNotCount ? reading.unused_count : reading.source;
    notes.push_back({kind, position_in(output.text, at)});
  }
  const bool may_be_misread = !notes.empty() && notes.back().kind >= Note::kOneOfSeveralRoutes;
  if (const Token* const total =
          route.illegal || may_be_misread ? nullptr : wrong_total(output, reading, route)) {
    legal.wrong_total = total->number;
    // Steps that are not shown can only add to the heat loss.
    legal.may_hide_steps = total->number > legal.heat_loss && can_hide_steps(output.text, reading);
    notes.push_back({legal.may_hide_steps ? Note::kWrongSumOrHiddenSteps : Note::kWrongSum,
                     position_in(output.text, output.text_of(*total))});
  }
  return {.judgement = route.illegal ? Judgement(*route.illegal) : legal,
          .written = std::move(reading.written),
          .moves = route.moves,
          .notes = std::move(notes),
          .order = reading.order.value_or(options.order.value_or(CellOrder::kRowCol)),
          .better_order = reading.better_order};
}

}  // namespace

CheckedRoute check_route(const Problem& problem, std::string_view text,
                         const CheckOptions& options) {
  if (text.size() > kMaxRouteBytes) throw ParseError({}, "this is over the limit of 120 MiB");
  require_text(text);
  std::vector<Reading> readings;
  const std::vector<std::string_view> drawings = read_drawings(text, problem, readings);
  RouteText output{text, problem, options.order, tokenize(text, drawings)};
  output.totals = find_totals(output);
  split(
      output.tokens, [](const Token& token) { return token.starts_section; },
      [&](Tokens section) { read_section(output, section, readings); });
  return judge(output, choose_reading(output, std::move(readings)), options);
}

std::optional<Step> bad_step(const Judgement& judgement) {
  if (const auto* const illegal = std::get_if<IllegalRoute>(&judgement)) return illegal->step;
  return std::get<LegalRoute>(judgement).losing_step;
}

}  // namespace clumsy_crucible
