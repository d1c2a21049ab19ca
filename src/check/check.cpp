#include "check/check.hpp"

#include <algorithm>
#include <span>
#include <tuple>
#include <utility>

#include "parse/text.hpp"
#include "search/losing_step.hpp"

namespace clumsy_crucible {
namespace {

/// A reading of the text, and where it leads on the grid.
struct TriedReading {
  const Reading* reading;
  FollowedRoute route;
};

/// The greater fits better. A wrong reading almost never leads from the start to the goal.
auto rank_of(const TriedReading& tried) {
  const FollowedRoute& route = tried.route;
  std::int64_t merit = -route.heat_loss;
  if (route.illegal)
    merit = route.reaches_goal ? route.illegal->step.number : std::ssize(route.moves);
  return std::tuple(route.reaches_goal, !route.illegal, merit);
}

bool overlap(const Reading& a, const Reading& b) {
  return a.source.data() < b.source.data() + b.source.size() &&
         b.source.data() < a.source.data() + a.source.size();
}

std::size_t cells_listed(const TriedReading& tried) {
  const auto* const cells = std::get_if<std::vector<Cell>>(&tried.reading->route);
  return cells != nullptr && tried.route.reaches_goal ? cells->size() : 0;
}

/// The moves, if the text gave them in that order. Or else nullptr.
const std::vector<Run>* moves_listed(const Reading& reading) {
  const bool is_list = reading.form == RouteForm::kMoves || reading.form == RouteForm::kVectors;
  return is_list ? &std::get<std::vector<Run>>(reading.route) : nullptr;
}

std::vector<TriedReading> try_all(const Problem& problem, std::span<const Reading> readings) {
  std::vector<TriedReading> all;
  for (const Reading& reading : readings) {
    FollowedRoute route = follow(problem, reading.route);
    if (route.reaches_goal || reading.is_evident) all.push_back({&reading, std::move(route)});
  }
  // An order that the text gives is better than one that we worked out.
  const auto is_set = [](const TriedReading& tried) {
    return tried.reading->form == RouteForm::kCellSet;
  };
  if (std::any_of(all.begin(), all.end(), [&](const TriedReading& tried) {
        return tried.route.reaches_goal && !is_set(tried);
      })) {
    std::erase_if(all, is_set);
  }
  if (all.empty()) return all;
  // Every fourth cell of a list can pass for the corners of another route.
  const auto longest = std::max_element(all.begin(), all.end(), [](const auto& a, const auto& b) {
    return cells_listed(a) < cells_listed(b);
  });
  const Reading& full_list = *longest->reading;
  std::erase_if(all, [&, most = cells_listed(*longest)](const TriedReading& tried) {
    return most > 4 && cells_listed(tried) > 0 && cells_listed(tried) < most &&
           overlap(*tried.reading, full_list);
  });
  return all;
}

/// The first of those that fit best, or nullptr.
const TriedReading* best_of(std::span<const TriedReading> all, bool is_swapped) {
  const TriedReading* best = nullptr;
  for (const TriedReading& tried : all) {
    if (tried.reading->is_swapped != is_swapped) continue;
    if (best == nullptr || rank_of(tried) > rank_of(*best)) best = &tried;
  }
  return best;
}

Step step_at(Cell start, std::span<const Direction> moves, std::size_t index) {
  for (const Direction move : moves.first(index)) start = moved(start, move);
  return {static_cast<std::int64_t>(index) + 1, start, moved(start, moves[index])};
}

class Checker {
 public:
  Checker(const Problem& problem, std::string_view text, const CheckOptions& options)
      : problem_(problem),
        text_(text),
        options_(options),
        readings_(parse_route(text, problem, options.order)),
        tried_(try_all(problem, readings_.all)) {}

  CheckedRoute check() {
    const TriedReading& chosen = choose();
    note_how_it_was_read(*chosen.reading);
    note_other_routes(chosen);
    result_.moves = chosen.route.moves;
    if (chosen.route.illegal) {
      result_.judgement = *chosen.route.illegal;
      note_extra_first_move(chosen);
    } else {
      judge_legal_route(chosen);
    }
    return std::move(result_);
  }

 private:
  using Note = RouteNote::Kind;

  const TriedReading& choose() {
    const TriedReading* chosen = best_of(tried_, false);
    const TriedReading* const swapped = best_of(tried_, true);
    if (swapped != nullptr && (chosen == nullptr || rank_of(*swapped) > rank_of(*chosen))) {
      const Reading& reading = *swapped->reading;
      if (swapped->route.reaches_goal && (chosen == nullptr || !chosen->route.reaches_goal)) {
        chosen = swapped;
      } else if (chosen != nullptr && chosen->reading->form == reading.form) {
        result_.better_order = reading.order;
        note(reading.order == CellOrder::kXY ? Note::kXYFitsBetter : Note::kRowColFitsBetter,
             reading.source);
      }
    }
    // Of several drawings, the one that could not be read may be the one that was meant.
    const bool is_doubtful = chosen == nullptr || (chosen->reading->form == RouteForm::kDrawing &&
                                                   chosen->route.illegal);
    if (is_doubtful && readings_.bad_drawing) throw ParseError(*readings_.bad_drawing);
    if (chosen == nullptr) {
      throw ParseError({},
                       "no route was found here; print it as cells (0,0 0,1), as moves (>>v or R2 "
                       "D1), or drawn on the grid");
    }
    if (const std::string_view unclear = chosen->reading->unclear;
        !unclear.empty() && !chosen->route.reaches_goal) {
      throw ParseError(
          position_in(text_, unclear),
          chosen->reading->form == RouteForm::kMoves
              ? describe_word(unclear) +
                    " is not a move; write > < ^ v, U D L R, N S E W, or words such as up"
              : "this item has more or fewer numbers than the others; print each cell in the same "
                "way");
    }
    return *chosen;
  }

  void judge_legal_route(const TriedReading& chosen) {
    const auto& [moves, heat_loss, reaches_goal, illegal] = chosen.route;
    const auto [least, losing_move] = compare_with_best(
        problem_, moves,
        {.max_threads = options_.max_threads, .on_progress = options_.on_progress});
    result_.judgement = LegalRoute{heat_loss, std::nullopt};
    if (!losing_move) return;
    result_.judgement = LegalRoute{heat_loss, step_at(problem_.trip.from, moves, *losing_move)};

    // A solver that walks back from the goal collects its moves last to first.
    const std::vector<Run>* const runs = moves_listed(*chosen.reading);
    if (runs == nullptr) return;
    const FollowedRoute reversed = follow(problem_, std::vector<Run>(runs->rbegin(), runs->rend()));
    if (!reversed.illegal && reversed.heat_loss == least)
      note(Note::kReversedIsBest, chosen.reading->source);
  }

  /// The start state has a direction too, and solvers print it with the rest.
  void note_extra_first_move(const TriedReading& chosen) {
    const std::vector<Run>* const runs = moves_listed(*chosen.reading);
    if (runs == nullptr || runs->size() < 2 || runs->front().length != 1) return;
    if (!follow(problem_, std::vector<Run>(runs->begin() + 1, runs->end())).illegal) {
      note(Note::kFirstMoveIsExtra, chosen.reading->source);
    }
  }

  void note_how_it_was_read(const Reading& reading) {
    if (!options_.order && reading.order == CellOrder::kXY) note(Note::kReadAsXY, reading.source);
    if (reading.is_swapped && reading.order == CellOrder::kRowCol)
      note(Note::kReadAsRowCol, reading.source);
    if (reading.counts_from_one) note(Note::kReadFromOne, reading.source);
    if (reading.is_backwards) note(Note::kReadBackwards, reading.source);
    if (reading.form == RouteForm::kVectors) note(Note::kReadAsVectors, reading.source);
    if (reading.form == RouteForm::kCellIndexes) note(Note::kReadAsCellIndexes, reading.source);
    if (reading.form == RouteForm::kCellSet) note(Note::kReadAsCellSet, reading.source);
    if (!reading.unused_count.empty()) note(Note::kNumberIsNotCount, reading.unused_count);
    if (reading.crosses_itself) note(Note::kDrawingCrossesItself, reading.source);
  }

  /// The cells and the moves of one list of states do not count as two readings.
  void note_other_routes(const TriedReading& chosen) {
    const Reading& reading = *chosen.reading;
    for (const auto& [rival, route] : tried_) {
      if (!route.reaches_goal || rival->is_swapped != reading.is_swapped) continue;
      if (route.moves == chosen.route.moves) continue;
      if (!overlap(*rival, reading)) return note(Note::kOneOfSeveralRoutes, reading.source);
      if (rival->form == reading.form) return note(Note::kOneOfSeveralReadings, reading.source);
    }
  }

  void note(Note kind, std::string_view at) {
    result_.notes.push_back({kind, position_in(text_, at)});
  }

  const Problem& problem_;
  std::string_view text_;
  const CheckOptions& options_;
  Readings readings_;
  std::vector<TriedReading> tried_;
  CheckedRoute result_{};
};

}  // namespace

CheckedRoute check_route(const Problem& problem, std::string_view text,
                         const CheckOptions& options) {
  return Checker(problem, text, options).check();
}

std::optional<Step> bad_step(const Judgement& judgement) {
  if (const auto* const illegal = std::get_if<IllegalRoute>(&judgement)) return illegal->step;
  return std::get<LegalRoute>(judgement).losing_step;
}

}  // namespace clumsy_crucible
