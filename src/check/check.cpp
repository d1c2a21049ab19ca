#include "check/check.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "check/reading.hpp"
#include "parse/text.hpp"
#include "search/losing_step.hpp"

namespace clumsy_crucible {
namespace {

using Form = Reading::Form;

/// The greater is nearer to a best route. This never chooses how a piece of text is read.
auto merit(const Reading& reading) {
  const FollowedRoute& route = reading.route;
  std::int64_t amount = route.illegal ? route.illegal->step.number : -route.heat_loss;
  if (!route.reaches_goal) amount = static_cast<std::int64_t>(reading.explained);
  return std::tuple(route.reaches_goal, !route.illegal, amount);
}

/// How far from the start a route begins. An offence at step 0 says where that is.
std::int64_t start_miss(const Reading& reading) {
  const auto& illegal = reading.route.illegal;
  return illegal && illegal->step.number == 0 ? distance(illegal->step.from, illegal->step.to) : 0;
}

/// The greater explains more of the text. The rules and the heat loss have no say.
auto support(const Reading& reading) {
  return std::tuple(reading.explained, reading.goal_miss == 0, reading.gives_the_total,
                    -start_miss(reading), -reading.goal_miss, ~reading.tangle.first,
                    ~reading.tangle.second);
}

bool overlap(const Reading& a, const Reading& b) {
  return a.begin() < b.end() && b.begin() < a.end();
}

Step step_at(Cell start, std::span<const Direction> moves, std::size_t index) {
  for (const Direction move : moves.first(index)) start = moved(start, move);
  return {static_cast<std::int64_t>(index) + 1, start, moved(start, moves[index])};
}

class Checker {
 public:
  Checker(const Problem& problem, std::string_view text, const CheckOptions& options)
      : problem_(problem), text_(text), options_(options) {}

  CheckedRoute check() {
    read_numbers(output_);
    read_moves(output_);
    try_all(std::move(drawings_.readings), true);
    try_all(std::move(output_.readings), !drawings_.refusal);
    if (trimmed(text_).find_first_not_of(" \t\r\n,;()[]{}\"'`") == kNowhere) {
      try_all({{.source = text_, .is_evident = true}}, true);
    }
    const std::vector<const Reading*> routes = routes_in_text();
    const Reading& chosen = choose(routes);
    refuse_if_unclear(chosen, routes);
    note_how_it_was_read(chosen);
    note_other_routes(chosen, routes);
    result_.moves = chosen.route.moves;
    chosen.route.illegal ? judge_illegal(chosen, *chosen.route.illegal) : judge_legal(chosen);
    return std::move(result_);
  }

 private:
  void try_all(std::vector<Reading> readings, bool may_miss_goal) {
    for (Reading& reading : readings) {
      reading.goal_miss = miss_of(reading.written, problem_.trip);
      const bool is_wanted = reading.is_evident && may_miss_goal;
      if (reading.goal_miss > 0 && !is_wanted) continue;
      reading.route = follow_written(problem_, reading.written);
      for (const Total& total : totals_) {
        reading.gives_the_total |=
            reading.route.reaches_goal && total.number->number == reading.route.heat_loss;
      }
      if (reading.route.reaches_goal || is_wanted) tried_.push_back(std::move(reading));
    }
  }

  /// The best reading of each piece of the text, in the text's order.
  std::vector<const Reading*> routes_in_text() {
    std::stable_sort(tried_.begin(), tried_.end(), [](const Reading& a, const Reading& b) {
      return std::pair(support(a), !a.is_swapped) > std::pair(support(b), !b.is_swapped);
    });
    std::map<const char*, const Reading*> by_end;
    for (const Reading& tried : tried_) {
      const auto next = by_end.upper_bound(tried.begin());
      if (next == by_end.end() || !overlap(*next->second, tried)) by_end[tried.end()] = &tried;
    }
    std::vector<const Reading*> routes;
    routes.reserve(by_end.size());
    for (const auto& [end, tried] : by_end) routes.push_back(tried);
    return routes;
  }

  /// Of separate routes, the one that is labelled with the part that was asked for. Without labels
  /// only the rules can show which that is.
  const Reading& choose(std::vector<const Reading*> routes) const {
    if (routes.empty()) {
      if (drawings_.refusal) refuse(*drawings_.refusal);
      refuse_if_cut_after(text_.data());
      refuse({text_,
              "no route was found here; print it as cells (0,0 0,1), as moves (>>v or R2 D1), "
              "or drawn on the grid"});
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
                               [&](const Reading* route) { return route->begin() < border; });
      if (middle != routes.begin() && middle != routes.end()) {
        const bool is_first = (labels[0]->number == 1) == (problem_.crucible == kPart1);
        routes.erase(is_first ? middle : routes.begin(), is_first ? routes.end() : middle);
      }
    }
    const auto is_worse = [](const Reading* a, const Reading* b) { return merit(*a) < merit(*b); };
    return **std::max_element(routes.begin(), routes.end(), is_worse);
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
  void refuse_if_unclear(const Reading& chosen, std::span<const Reading* const> routes) const {
    if (!chosen.route.illegal) return;
    // Of several drawings, the one that could not be read may be the one that was meant.
    if (drawings_.refusal && chosen.form == Form::kMarks) refuse(*drawings_.refusal);
    if (chosen.route.reaches_goal) return;
    const Offence offence = chosen.route.illegal->offence;
    const bool has_gap = offence == Offence::kStartsElsewhere || offence == Offence::kJumps ||
                         offence == Offence::kEndsElsewhere || chosen.form == Form::kMoves;
    if (has_gap) refuse_if_cut_after(chosen.begin());
    for (const Reading* route : routes) {
      const Token* const unclear = route->unclear;
      if (unclear == nullptr || (route != &chosen && start_miss(chosen) == 0)) continue;
      refuse({unclear->text,
              route->form == Form::kMoves
                  ? describe_word(unclear->text) +
                        " is not a move; write > < ^ v, U D L R, N S E W, or words such as up"
                  : "this item has more or fewer numbers than the others; print each cell in the "
                    "same way"});
    }
  }

  void note_how_it_was_read(const Reading& chosen) {
    std::vector<Note> notes = chosen.notes;
    for (const Reading& rival : tried_) {
      // The same list in the other order.
      if (rival.begin() != chosen.begin() || rival.is_swapped == chosen.is_swapped ||
          !rival.route.reaches_goal)
        continue;
      const bool is_as_likely =
          rival.explained == chosen.explained && rival.gives_the_total == chosen.gives_the_total;
      if (chosen.is_swapped) {
        std::replace(notes.begin(), notes.end(), Note::kReadAsRowCol, Note::kProvedRowCol);
      } else if (is_as_likely && merit(rival) > merit(chosen)) {
        result_.better_order = rival.order;
      }
    }
    if (result_.better_order == CellOrder::kXY) note(Note::kXYFitsBetter, chosen.source);
    if (result_.better_order == CellOrder::kRowCol) note(Note::kRowColFitsBetter, chosen.source);
    std::sort(notes.begin(), notes.end());
    for (const Note kind : notes) note(kind, chosen.source);
    if (chosen.unused_count) note(Note::kNumberIsNotCount, chosen.unused_count->text);
  }

  void note_other_routes(const Reading& chosen, std::span<const Reading* const> routes) {
    const auto differs = [&](const Reading& rival) {
      return rival.route.reaches_goal && rival.route.moves != chosen.route.moves;
    };
    // The fewer crossings are the likelier, but not by enough to blame a solver.
    const bool is_shaky =
        chosen.route.illegal && chosen.tangle.first > 0 && !chosen.gives_the_total;
    bool has_twin = false;
    for (const Reading& twin : tried_) {
      if (!overlap(twin, chosen) || (support(twin) != support(chosen) && !is_shaky)) continue;
      if (twin.is_swapped != chosen.is_swapped || !differs(twin)) continue;
      has_twin = true;
      if (twin.route.illegal ? chosen.route.illegal.has_value() : merit(twin) == merit(chosen))
        continue;
      refuse({chosen.source,
              "the marks on this drawing, or these values, fit several routes that would be judged "
              "differently; print the route as a list of cells, in order"});
    }
    const auto has_lost = [&](const Reading* rival) {
      return differs(*rival) && merit(*rival) <= merit(chosen);
    };
    if (std::any_of(routes.begin(), routes.end(), has_lost)) {
      note(Note::kOneOfSeveralRoutes, chosen.source);
    } else if (has_twin) {
      note(Note::kOneOfSeveralReadings, chosen.source);
    }
  }

  void judge_illegal(const Reading& chosen, const IllegalRoute& illegal) {
    result_.judgement = illegal;
    const std::vector<Direction>& moves = chosen.route.moves;
    // The start state has a direction too, and solvers print it with the rest. But a solver chose
    // its route for being cheap, so the extra move may be the last, if that leaves a cheaper one.
    const std::vector<Run>& runs = chosen.written.runs;
    if (chosen.form == Form::kMoves && runs.size() > 1 && runs[0].length == 1) {
      const auto but_first = follow_written(problem_, {std::vector(runs.begin() + 1, runs.end())});
      const auto but_last = follow_written(problem_, {std::vector(runs.begin(), runs.end() - 1)});
      if (!but_first.illegal && (but_last.illegal || but_first.heat_loss < but_last.heat_loss))
        return note(Note::kFirstMoveIsExtra, chosen.source);
    }
    if (illegal.offence != Offence::kEndsElsewhere && illegal.offence != Offence::kLeavesGrid)
      return;
    Cell at = problem_.trip.from;
    const auto arrives = [&](Direction move) { return (at = moved(at, move)) == problem_.trip.to; };
    if (std::any_of(moves.begin(), moves.end(), arrives)) note(Note::kGoesPastGoal, chosen.source);
  }

  void judge_legal(const Reading& chosen) {
    const std::vector<Direction>& moves = chosen.route.moves;
    const auto [least, losing_move] = compare_with_best(
        problem_, moves,
        {.max_threads = options_.max_threads, .on_progress = options_.on_progress});
    LegalRoute legal{chosen.route.heat_loss, std::nullopt};
    if (losing_move) legal.losing_step = step_at(problem_.trip.from, moves, *losing_move);
    // A solver that walks back from the goal collects its moves last to first.
    if (losing_move && chosen.form == Form::kMoves) {
      const auto& runs = chosen.written.runs;
      const FollowedRoute reversed =
          follow_written(problem_, {std::vector(runs.rbegin(), runs.rend())});
      if (!reversed.illegal && reversed.heat_loss == least)
        note(Note::kReversedIsBest, chosen.source);
    }
    if (const Token* const total = wrong_total(chosen)) {
      legal.wrong_total = total->number;
      // Steps that are not shown can only add to the heat loss.
      legal.may_hide_steps = total->number > legal.heat_loss && can_hide_steps(chosen);
      note(legal.may_hide_steps ? Note::kWrongSumOrHiddenSteps : Note::kWrongSum, total->text);
    }
    result_.judgement = legal;
  }

  /// The one total that the text gives, if it is wrong and the route's reading is beyond doubt.
  const Token* wrong_total(const Reading& chosen) const {
    const auto casts_doubt = [](RouteNote note) {
      return note.kind >= Note::kDrawingCrossesItself;
    };
    if (chosen.gives_the_total ||
        std::any_of(result_.notes.begin(), result_.notes.end(), casts_doubt))
      return nullptr;
    // With no label, a number may be an earlier answer, or count the items, steps or rows.
    const auto steps = std::ssize(chosen.route.moves);
    const Token* found = nullptr;
    for (const auto& [token, label, part] : totals_) {
      const int number = token->number;
      if (part > 0 && problem_.crucible != (part == 1 ? kPart1 : kPart2)) continue;
      const bool is_a_count = number == std::ssize(chosen.written.runs) || number == steps ||
                              number == steps + 1 || number == problem_.grid.rows();
      if (label.empty() && (is_a_count || token->end() < chosen.begin())) continue;
      if (token->end() > chosen.begin() && token->end() <= chosen.end()) return nullptr;
      if (found && found->number != number) return nullptr;
      found = token;
    }
    return found;
  }

  /// A drawing, a set and a dict show a cell once, however often the route enters it. A set or
  /// dict whose cells are in order shows itself by its name, or by the braces around it.
  bool can_hide_steps(const Reading& chosen) const {
    if (chosen.form != Form::kCells) return chosen.form == Form::kMarks;
    const auto is_before = [&](const Token& token) { return token.end() <= chosen.begin(); };
    const auto first = std::partition_point(tokens_.begin(), tokens_.end(), is_before);
    for (auto token = first; token != tokens_.begin() && (--token)->line == first->line;) {
      if (is_one_of(token->text, "set map dict")) return true;
    }
    int depth = 0;
    int lowest = 0;
    for (const char& c : text_.substr(chosen.begin() - text_.data())) {
      depth += bracket_change(c);
      if (&c < chosen.end()) lowest = std::min(lowest, depth);
      if (depth < lowest) return c == '}';
    }
    return false;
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
  std::vector<Reading> tried_;
  CheckedRoute result_{};
};

}  // namespace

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
