// Finds the route in a solver's output, and judges it. The text becomes tokens (tokens.hpp), the
// tokens give possible readings (reading.hpp), one is chosen (choice.cpp), and its route is held to
// the puzzle's rules (referee.hpp).
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "clumsy_crucible/parse.hpp"
#include "debugger/check/referee.hpp"

namespace clumsy_crucible {

/// Enough for a drawing of the largest grid, or a log of a few million lines.
inline constexpr std::size_t kMaxRouteBytes = std::size_t{120} << 20;
/// The most steps in a route, and the most numbers and moves in its text.
inline constexpr std::size_t kMaxRouteSteps = 10'000'000;

/// Which of a cell's two numbers is printed first. x is the column.
enum class CellOrder : std::uint8_t { kRowCol, kXY };

/// A route as its author wrote it, legal or not, up to its first jump.
struct WrittenRoute {
  Cell from;
  std::vector<Run> runs = {};
  std::optional<Cell> jumps_to = std::nullopt;

  friend bool operator==(const WrittenRoute&, const WrittenRoute&) = default;
};

struct LegalRoute {
  HeatLoss heat_loss;
  /// The first step after which no best route is left. Nothing if this is one of them.
  std::optional<Step> losing_step;
  /// The total that the text gives for the route, if that is not its heat loss.
  std::optional<HeatLoss> wrong_total = std::nullopt;
  /// Whether that total may be right, as a drawing, set or dict cannot show repeated cells.
  bool may_hide_steps = false;
};

using Judgement = std::variant<IllegalRoute, LegalRoute>;

/// Something that the user should know about how the text was read.
struct RouteNote {
  enum class Kind : std::uint8_t {
    // How it was read.
    kReadAsXY,
    kReadAsRowCol,  ///< Although the fields' names say x,y.
    kReadFromOne,
    kReadBackwards,
    kReadAsVectors,
    kReadAsCellIndexes,
    kReadAsCellSet,
    kNumberIsNotCount,
    kLastStepAdded,
    // The reading may not be the route that was meant. With one of these, no total is blamed.
    kOneOfSeveralRoutes,
    kOneOfSeveralReadings,
    kXYFitsBetter,
    kRowColFitsBetter,
    kTextShowsXY,  ///< Although the user chose the other order.
    kTextShowsRowCol,
    kReversedIsBest,
    kFirstMoveIsExtra,
    // The total in the text is not the route's heat loss.
    kWrongSum,
    kWrongSumOrHiddenSteps,
  };

  Kind kind;
  TextPosition position;
};

struct CheckedRoute {
  Judgement judgement;
  WrittenRoute written;
  /// From the start, until the route ends, jumps or leaves the grid.
  std::vector<Direction> moves;
  std::vector<RouteNote> notes;
  /// The order in which the user writes a cell. Our own cells are always row,col.
  CellOrder order = CellOrder::kRowCol;
  /// The other order, if the text shows it or the route fits the grid better that way.
  std::optional<CellOrder> better_order;
};

struct CheckOptions {
  /// By default cells are row,col, unless the text or the goal shows that they are x,y.
  std::optional<CellOrder> order = std::nullopt;
  int max_threads = 1;
  OnProgress on_progress = ignore_progress;
};

/// Throws ParseError if the text is past a limit, or has no route that can be read in full.
CheckedRoute check_route(const Problem& problem, std::string_view text,
                         const CheckOptions& options = {});

/// The step that breaks a rule, or else the losing step. Nothing for a best route.
std::optional<Step> bad_step(const Judgement& judgement);

}  // namespace clumsy_crucible
