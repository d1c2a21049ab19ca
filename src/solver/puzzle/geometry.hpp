// Moving about a grid.
#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>

#include "clumsy_crucible/route.hpp"

namespace clumsy_crucible {

inline constexpr std::array kDirections{Direction::kRight, Direction::kDown, Direction::kLeft,
                                        Direction::kUp};

enum class Axis : std::uint8_t { kHorizontal, kVertical };

constexpr int ordinal(Direction direction) { return static_cast<int>(direction); }
constexpr Direction opposite(Direction direction) { return Direction(ordinal(direction) ^ 2); }
constexpr Axis axis_of(Direction direction) { return Axis(ordinal(direction) & 1); }
constexpr Axis crossing(Direction direction) { return Axis(~ordinal(direction) & 1); }
constexpr Axis other(Axis axis) { return Axis(static_cast<int>(axis) ^ 1); }
constexpr Cell transposed(Cell cell) { return {cell.col, cell.row}; }
constexpr char arrow(Direction direction) { return ">v<^"[ordinal(direction)]; }

constexpr Cell moved(Cell cell, Direction direction, int steps = 1) {
  // With no branch: the direction is hard to predict.
  const int forward = (1 - (ordinal(direction) & 2)) * steps;
  const int down = static_cast<int>(axis_of(direction)) * forward;
  return {cell.row + down, cell.col + forward - down};
}

/// How many cells lie between `cell` and the edge ahead.
inline int room_ahead(const Grid& grid, Cell cell, Direction direction) {
  const std::array room{grid.cols() - 1 - cell.col, grid.rows() - 1 - cell.row, cell.col, cell.row};
  return room[ordinal(direction)];
}

/// The way along `axis` that leads towards the trip's end, or either way when they are level.
constexpr Direction towards(Trip trip, Axis axis) {
  if (axis == Axis::kHorizontal) {
    return trip.to.col < trip.from.col ? Direction::kLeft : Direction::kRight;
  }
  return trip.to.row < trip.from.row ? Direction::kUp : Direction::kDown;
}

/// Some cells in a straight line.
struct Run {
  Direction direction = Direction::kRight;
  int length = 0;

  friend bool operator==(Run, Run) = default;
};

constexpr bool is_straight(Trip trip) {
  return trip.from.row == trip.to.row || trip.from.col == trip.to.col;
}

/// The one run that makes a straight trip.
inline Run run_of(Trip trip) {
  return {towards(trip, trip.from.row == trip.to.row ? Axis::kHorizontal : Axis::kVertical),
          std::abs(trip.to.row - trip.from.row) + std::abs(trip.to.col - trip.from.col)};
}

}  // namespace clumsy_crucible
