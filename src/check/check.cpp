#include "check/check.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "check/reading.hpp"
#include "parse/text.hpp"
#include "search/losing_step.hpp"

namespace clumsy_crucible {
namespace {

/// A reading of the text, and where it leads on the grid.
struct Tried {
  Reading reading;
  FollowedRoute route;
  /// How far its two ends are from the start and the goal.
  std::int64_t start_miss = 0;
  std::int64_t goal_miss = 0;
  bool gives_the_total = false;

  /// The greater explains more of the text. The rules and the heat loss have no say.
  auto support() const {
    return std::tuple(reading.explained, goal_miss == 0, gives_the_total, -start_miss, -goal_miss,
                      ~reading.tangle.first, ~reading.tangle.second);
  }

  /// The greater is nearer to a best route. This never chooses how a piece of text is read.
  auto merit() const {
    std::int64_t amount = route.illegal ? route.illegal->step.number : -route.heat_loss;
    if (!route.reaches_goal) amount = static_cast<std::int64_t>(reading.explained);
    return std::tuple(route.reaches_goal, !route.illegal, amount);
  }

  const char* begin() const { return reading.source.data(); }
  const char* end() const { return begin() + reading.source.size(); }
  bool overlaps(const Tried& other) const { return begin() < other.end() && other.begin() < end(); }
};

Step step_at(Cell start, std::span<const Direction> moves, std::size_t index) {
  for (const Direction move : moves.first(index)) start = moved(start, move);
  return {static_cast<std::int64_t>(index) + 1, start, moved(start, moves[index])};
}

class Checker {
 public:
  Checker(const Problem& problem, std::string_view text, const CheckOptions& options)
      : problem_(problem), text_(text), options_(options) {}

  CheckedRoute check() {
    try_all(std::move(drawings_.readings), true);
    try_all(read_numbers(output_), !drawings_.refusal);
    try_all(read_moves(output_), !drawings_.refusal);
    if (trimmed(text_).find_first_not_of(" \t\r\n,;()[]{}\"'`") == kNowhere) {
      try_all({{.route = {}, .source = text_, .is_evident = true}}, true);
    }
    const std::vector<const Tried*> routes = routes_in_text();
    const Tried& chosen = choose(routes);
    refuse_if_unclear(chosen, routes);
    note_how_it_was_read(chosen);
    note_other_routes(chosen, routes);
    result_.moves = chosen.route.moves;
    chosen.route.illegal ? judge_illegal(chosen, *chosen.route.illegal) : judge_legal(chosen);
    return std::move(result_);
  }

 private:
  using Note = RouteNote::Kind;

  void try_all(std::vector<Reading> readings, bool may_miss_goal) {
    for (Reading& reading : readings) {
      const std::int64_t miss = miss_of(reading.route, problem_.trip);
      const bool is_wanted = reading.is_evident && may_miss_goal;
      if (miss > 0 && !is_wanted) continue;
      FollowedRoute route = follow(problem_, reading.route);
      if (!route.reaches_goal && !is_wanted) continue;
      // An offence at step 0 says where the route begins.
      const bool starts_wrong = route.illegal && route.illegal->step.number == 0;
      const Cell first = starts_wrong ? route.illegal->step.to : problem_.trip.from;
      const bool has_total =
          route.reaches_goal && std::any_of(totals_.begin(), totals_.end(), [&](Total total) {
            return total.number->number == route.heat_loss;
          });
      tried_.push_back({std::move(reading), std::move(route), distance(first, problem_.trip.from),
                        miss, has_total});
    }
  }

  /// The best reading of each piece of the text, in the text's order.
  std::vector<const Tried*> routes_in_text() {
    std::stable_sort(tried_.begin(), tried_.end(), [](const Tried& a, const Tried& b) {
      return std::pair(a.support(), !a.reading.swapped_to) >
             std::pair(b.support(), !b.reading.swapped_to);
    });
    std::map<const char*, const Tried*> by_end;
    for (const Tried& tried : tried_) {
      const auto next = by_end.upper_bound(tried.begin());
      if (next == by_end.end() || !next->second->overlaps(tried)) by_end[tried.end()] = &tried;
    }
    std::vector<const Tried*> routes;
    routes.reserve(by_end.size());
    for (const auto& [end, tried] : by_end) routes.push_back(tried);
    return routes;
  }

  /// Of separate routes, the one that is labelled with the part that was asked for. Without labels
  /// only the rules can show which that is.
  const Tried& choose(std::vector<const Tried*> routes) const {
    if (routes.empty()) {
      if (!drawings_.refusal) refuse_if_cut_after(text_.data());
      refuse(drawings_.refusal.value_or(
          Refusal{text_,
                  "no route was found here; print it as cells (0,0 0,1), as moves (>>v or R2 D1), "
                  "or drawn on the grid"}));
    }
    std::vector<const Token*> labels;
    for (const Token& token : tokens_) {
      if (token.is_part()) labels.push_back(&token);
    }
    const auto changes = [](const Token* a, const Token* b) { return a->number != b->number; };
    const auto change = std::adjacent_find(labels.begin(), labels.end(), changes);
    if (change != labels.end() && (problem_.crucible == kPart1 || problem_.crucible == kPart2)) {
      // The labels stand above their routes, or as in our own map, below.
      const char* const border = change[labels[0]->end() <= routes[0]->begin() ? 1 : 0]->end();
      const auto middle =
          std::partition_point(routes.begin(), routes.end(),
                               [&](const Tried* route) { return route->begin() < border; });
      if (middle != routes.begin() && middle != routes.end()) {
        const bool is_first = (labels[0]->number == 1) == (problem_.crucible == kPart1);
        routes.erase(is_first ? middle : routes.begin(), is_first ? routes.end() : middle);
      }
    }
    return **std::max_element(routes.begin(), routes.end(), [](const Tried* a, const Tried* b) {
      return a->merit() < b->merit();
    });
  }

  [[noreturn]] void refuse(const Refusal& refusal) const {
    throw ParseError(position_in(text_, refusal.at), refusal.message);
  }

  void refuse_if_cut_after(const char* place) const {
    for (const Token& token : tokens_) {
      if (token.kind != Token::Kind::kEllipsis || token.end() < place || &token == tokens_.data())
        continue;
      refuse({token.text,
              "the output was cut short here; print the whole route, for example with one cell on "
              "each line, or with JSON.stringify in Node.js"});
    }
  }

  /// A fault is the route's own only if we have read all of it.
  void refuse_if_unclear(const Tried& chosen, std::span<const Tried* const> routes) const {
    if (!chosen.route.illegal) return;
    // Of several drawings, the one that could not be read may be the one that was meant.
    const bool is_traced = std::holds_alternative<std::vector<Run>>(chosen.reading.route) &&
                           !chosen.reading.lists_moves;
    if (drawings_.refusal && is_traced) refuse(*drawings_.refusal);
    if (chosen.route.reaches_goal) return;
    const Offence offence = chosen.route.illegal->offence;
    const bool has_gap = offence == Offence::kStartsElsewhere || offence == Offence::kJumps ||
                         offence == Offence::kEndsElsewhere || chosen.reading.lists_moves;
    if (has_gap) refuse_if_cut_after(chosen.begin());
    for (const Tried* route : routes) {
      const Token* const unclear = route->reading.unclear;
      if (unclear == nullptr || (route != &chosen && chosen.start_miss == 0)) continue;
      refuse({unclear->text,
              route->reading.lists_moves
                  ? describe_word(unclear->text) +
                        " is not a move; write > < ^ v, U D L R, N S E W, or words such as up"
                  : "this item has more or fewer numbers than the others; print each cell in the "
                    "same way"});
    }
  }

  void note_how_it_was_read(const Tried& chosen) {
    const Reading& reading = chosen.reading;
    std::vector<Note> notes = reading.notes;
    for (const Tried& rival : tried_) {
      if (rival.reading.source.data() != chosen.begin() || !rival.route.reaches_goal) continue;
      if (!rival.reading.swapped_to && reading.swapped_to) {
        std::replace(notes.begin(), notes.end(), Note::kReadAsRowCol, Note::kProvedRowCol);
      }
      const bool is_as_likely = rival.reading.explained == reading.explained &&
                                rival.gives_the_total == chosen.gives_the_total;
      if (!rival.reading.swapped_to || reading.swapped_to || !is_as_likely) continue;
      if (rival.merit() > chosen.merit()) result_.better_order = rival.reading.swapped_to;
    }
    if (result_.better_order) {
      note(result_.better_order == CellOrder::kXY ? Note::kXYFitsBetter : Note::kRowColFitsBetter,
           reading.source);
    }
    std::sort(notes.begin(), notes.end());
    for (const Note kind : notes) note(kind, reading.source);
    if (reading.unused_count) note(Note::kNumberIsNotCount, reading.unused_count->text);
  }

  void note_other_routes(const Tried& chosen, std::span<const Tried* const> routes) {
    const auto differs = [&](const Tried& rival) {
      return rival.route.reaches_goal && rival.route.moves != chosen.route.moves;
    };
    // The fewer crossings are the likelier, but not by enough to blame a solver.
    const bool is_shaky =
        chosen.route.illegal && chosen.reading.tangle.first > 0 && !chosen.gives_the_total;
    bool has_twin = false;
    for (const Tried& twin : tried_) {
      if (!twin.overlaps(chosen) || (twin.support() != chosen.support() && !is_shaky)) continue;
      if (twin.reading.swapped_to != chosen.reading.swapped_to || !differs(twin)) continue;
      has_twin = true;
      if (twin.route.illegal ? chosen.route.illegal.has_value() : twin.merit() == chosen.merit())
        continue;
      refuse({chosen.reading.source,
              "the marks on this drawing, or these values, fit several routes that would be judged "
              "differently; print the route as a list of cells, in order"});
    }
    const auto has_lost = [&](const Tried* rival) {
      return differs(*rival) && rival->merit() <= chosen.merit();
    };
    if (std::any_of(routes.begin(), routes.end(), has_lost)) {
      note(Note::kOneOfSeveralRoutes, chosen.reading.source);
    } else if (has_twin) {
      note(Note::kOneOfSeveralReadings, chosen.reading.source);
    }
  }

  void judge_illegal(const Tried& chosen, const IllegalRoute& illegal) {
    result_.judgement = illegal;
    const std::vector<Direction>& moves = chosen.route.moves;
    // The start state has a direction too, and solvers print it with the rest.
    if (chosen.reading.lists_moves) {
      const auto& runs = std::get<std::vector<Run>>(chosen.reading.route);
      if (runs.size() > 1 && runs[0].length == 1 &&
          !follow(problem_, std::vector<Run>(runs.begin() + 1, runs.end())).illegal) {
        return note(Note::kFirstMoveIsExtra, chosen.reading.source);
      }
    }
    if (illegal.offence != Offence::kEndsElsewhere && illegal.offence != Offence::kLeavesGrid)
      return;
    Cell at = problem_.trip.from;
    const auto arrives = [&](Direction move) { return (at = moved(at, move)) == problem_.trip.to; };
    if (std::any_of(moves.begin(), moves.end(), arrives))
      note(Note::kGoesPastGoal, chosen.reading.source);
  }

  void judge_legal(const Tried& chosen) {
    const std::vector<Direction>& moves = chosen.route.moves;
    const auto [least, losing_move] = compare_with_best(
        problem_, moves,
        {.max_threads = options_.max_threads, .on_progress = options_.on_progress});
    LegalRoute legal{chosen.route.heat_loss, std::nullopt};
    if (losing_move) legal.losing_step = step_at(problem_.trip.from, moves, *losing_move);
    // A solver that walks back from the goal collects its moves last to first.
    if (losing_move && chosen.reading.lists_moves) {
      const auto& runs = std::get<std::vector<Run>>(chosen.reading.route);
      const FollowedRoute reversed = follow(problem_, std::vector<Run>(runs.rbegin(), runs.rend()));
      if (!reversed.illegal && reversed.heat_loss == least)
        note(Note::kReversedIsBest, chosen.reading.source);
    }
    if (const Token* const total = wrong_total(chosen)) {
      legal.wrong_total = total->number;
      note(Note::kWrongSum, total->text);
    }
    result_.judgement = legal;
  }

  /// The one total that the text gives, if it is wrong and the route's reading is beyond doubt.
  const Token* wrong_total(const Tried& chosen) const {
    const auto casts_doubt = [](RouteNote note) {
      return note.kind >= Note::kDrawingCrossesItself;
    };
    if (chosen.gives_the_total ||
        std::any_of(result_.notes.begin(), result_.notes.end(), casts_doubt))
      return nullptr;
    // With no label, a number may be an earlier answer, or count the items, steps or rows.
    const auto items =
        std::visit([](const auto& list) { return std::ssize(list); }, chosen.reading.route);
    const auto steps = std::ssize(chosen.route.moves);
    const Token* found = nullptr;
    for (const auto& [token, label, part] : totals_) {
      const int number = token->number;
      if (part > 0 && problem_.crucible != (part == 1 ? kPart1 : kPart2)) continue;
      const bool is_a_count = number == items || number == steps || number == steps + 1 ||
                              number == problem_.grid.rows();
      if (label.empty() && (is_a_count || token->end() < chosen.begin())) continue;
      if (token->end() > chosen.begin() && token->end() <= chosen.end()) return nullptr;
      if (found && found->number != number) return nullptr;
      found = token;
    }
    return found;
  }

  void note(Note kind, std::string_view at) {
    result_.notes.push_back({kind, position_in(text_, at)});
  }

  const Problem& problem_;
  std::string_view text_;
  const CheckOptions& options_;
  Drawings drawings_ = read_drawings(text_, problem_);
  std::vector<Token> tokens_ = tokenize(drawings_.other_text, problem_.grid);
  Output output_{tokens_, problem_, options_.order};
  std::vector<Total> totals_ = totals_in(tokens_);
  std::vector<Tried> tried_;
  CheckedRoute result_{};
};

}  // namespace

std::int64_t miss_of(const WrittenRoute& route, Trip trip) {
  if (const auto* const cells = std::get_if<std::vector<Cell>>(&route)) {
    return distance(cells->back(), trip.to);
  }
  std::int64_t rows = trip.to.row - trip.from.row;
  std::int64_t cols = trip.to.col - trip.from.col;
  for (const Run run : std::get<std::vector<Run>>(route)) {
    const Cell change = moved({}, run.direction, run.length);
    rows -= change.row;
    cols -= change.col;
  }
  return std::abs(rows) + std::abs(cols);
}

CheckedRoute check_route(const Problem& problem, std::string_view text,
                         const CheckOptions& options) {
  require_text(text);
  require_room_for(std::count(text.begin(), text.end(), '\n'), problem.grid);
  return Checker(problem, text, options).check();
}

std::optional<Step> bad_step(const Judgement& judgement) {
  if (const auto* const illegal = std::get_if<IllegalRoute>(&judgement)) return illegal->step;
  return std::get<LegalRoute>(judgement).losing_step;
}

}  // namespace clumsy_crucible
