// A depth-first search. The cells of a route have few forks, so it takes about linear time, and a
// budget ends it on anything else.

#include "debugger/check/marked_cells.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>

#include "debugger/check/referee.hpp"

namespace clumsy_crucible {
namespace {

constexpr std::size_t kMostOrders = 256;

class OrderSearch {
 public:
  /// With no `end`, a route may end anywhere.
  OrderSearch(const Grid& grid, std::span<const Cell> cells, std::optional<Cell> end,
              const MayStep& may_step)
      : grid_(grid), end_(end), may_step_(may_step), steps_(cells.size()) {
    for (const Cell cell : cells) {
      std::uint8_t& visits = visits_left_[grid.index(cell)];
      if (visits < std::numeric_limits<std::uint8_t>::max()) ++visits;
    }
    const auto is_enclosed = [&](Cell cell) {
      return std::all_of(kDirections.begin(), kDirections.end(),
                         [&](Direction side) { return visits_left(moved(cell, side)) > 0; });
    };
    fills_area_ =
        std::count_if(cells.begin(), cells.end(), is_enclosed) > 8 + std::ssize(cells) / 4;
  }

  /// Nothing if there are too many orders to try.
  std::optional<std::vector<std::vector<Run>>> routes_from(Cell at) {
    if (fills_area_) return std::nullopt;
    std::vector<std::vector<Run>> routes;
    std::vector<Direction> moves;
    std::size_t next = 0;  // The ordinal of the next direction to try from `at`.
    for (std::size_t budget = steps_ * 200 + 20'000; budget > 0; --budget) {
      if (next == 0 && moves.size() == steps_ && at == end_.value_or(at)) {
        if (routes.size() == kMostOrders) break;
        routes.push_back(runs_of(moves));
      }
      if (next < kDirections.size()) {
        const Direction direction = kDirections[next++];
        if (!try_step(at, direction)) continue;
        moves.push_back(direction);
        at = moved(at, direction);
        next = 0;
      } else if (moves.empty()) {
        return routes;
      } else {
        ++visits_left_[grid_.index(at)];
        at = moved(at, opposite(moves.back()));
        next = ordinal(moves.back()) + 1;
        moves.pop_back();
      }
    }
    return std::nullopt;
  }

 private:
  int visits_left(Cell cell) const {
    return grid_.contains(cell) ? visits_left_[grid_.index(cell)] : 0;
  }

  /// Uses up one visit to the next cell, unless the step cannot be part of a route.
  bool try_step(Cell from, Direction direction) {
    const Cell to = moved(from, direction);
    if (visits_left(to) == 0 || !may_step_(from, direction)) return false;
    --visits_left_[grid_.index(to)];
    const auto is_left_behind = [&](Direction side) {
      return side != direction && is_cut_off(moved(from, side));
    };
    if (std::none_of(kDirections.begin(), kDirections.end(), is_left_behind)) return true;
    ++visits_left_[grid_.index(to)];
    return false;
  }

  /// Whether a cell that is still to be visited lacks a way in, or a way out.
  bool is_cut_off(Cell cell) const {
    if (visits_left(cell) == 0) return false;
    int ways = 0;
    for (const Direction side : kDirections) ways += visits_left(moved(cell, side));
    return ways < (cell == end_.value_or(cell) ? 1 : 2);
  }

  const Grid& grid_;
  std::optional<Cell> end_;
  const MayStep& may_step_;
  std::size_t steps_;
  /// The cells fill an area, like those that a search has visited, so they have too many orders.
  bool fills_area_ = false;
  std::vector<std::uint8_t> visits_left_ = std::vector<std::uint8_t>(grid_.digits().size());
};

}  // namespace

std::vector<std::vector<Run>> routes_through(const Grid& grid, Trip trip,
                                             std::span<const Cell> cells, const MayStep& may_step) {
  const auto is_on_grid = [&](Cell cell) { return grid.contains(cell); };
  if (!std::all_of(cells.begin(), cells.end(), is_on_grid)) return {};
  auto routes = OrderSearch(grid, cells, trip.to, may_step).routes_from(trip.from);
  if (routes && routes->empty()) {
    routes = OrderSearch(grid, cells, std::nullopt, may_step).routes_from(trip.from);
  }
  return routes.value_or(std::vector<std::vector<Run>>{});
}

}  // namespace clumsy_crucible
