// Reads lists of numbers: pairs as cells or vectors, and single numbers as cell indexes.

#include <algorithm>
#include <utility>

#include "check/pair_columns.hpp"
#include "check/route_lists.hpp"
#include "check/route_tracing.hpp"
#include "parse/text.hpp"

namespace clumsy_crucible {
namespace {

std::vector<Cell> cells_of(Column column, CellOrder order, int origin) {
  std::vector<Cell> cells;
  for (const auto [first, last] : column) {
    const Cell cell{first->number - origin, last->number - origin};
    cells.push_back(order == CellOrder::kRowCol ? cell : Cell{cell.col, cell.row});
  }
  return cells;
}

std::optional<std::vector<Run>> as_vectors(std::span<const Cell> pairs) {
  std::vector<Run> runs;
  for (const Cell pair : pairs) {
    if (!is_straight({{}, pair})) return std::nullopt;
    runs.push_back(run_of({{}, pair}));
  }
  return runs;
}

std::string_view text_between(const Token* before, const Token* after) {
  const std::string_view both = text_of(before, after);
  return both.substr(before->text.size(), both.size() - before->text.size() - after->text.size());
}

/// In "0 1 0 1" nothing shows that the numbers are pairs.
bool is_grouped(Column column) {
  return column.size() == 1 || text_between(column[0].first, column[0].last) !=
                                   text_between(column[0].last, column[1].first);
}

/// Whether nearly every cell is in line with the one before, as they are in a route.
bool forms_a_line(std::span<const Cell> cells) {
  std::size_t legs = 0;
  for (std::size_t i = 1; i < cells.size(); ++i) {
    if (cells[i] != cells[i - 1] && is_straight({cells[i - 1], cells[i]})) ++legs;
  }
  const std::size_t breaks = cells.size() - 1 - legs;
  return legs >= 2 && breaks <= 1 + cells.size() / 10;
}

/// Whether the cells come from a set, and so are in no order. A list has only a few wrong steps.
bool is_shuffled(std::span<const Cell> cells) {
  std::size_t jumps = 0;
  for (std::size_t i = 1; i < cells.size(); ++i) {
    jumps +=
        std::abs(cells[i].row - cells[i - 1].row) + std::abs(cells[i].col - cells[i - 1].col) > 1
            ? 1
            : 0;
  }
  return jumps > 3 && 2 * jumps > cells.size() && !forms_a_line(cells);
}

/// The first place where a number is missing or extra. The start often has fewer fields.
std::string_view odd_gap(Column column) {
  const int usual = usual_gap(column).numbers;
  for (std::size_t i = usual == 0 ? 1 : 2; i < column.size() && column.size() > 3; ++i) {
    if (gap_between(column[i - 1].last, column[i].first).numbers == usual) continue;
    const Token* const odd = std::find_if(column[i - 1].last + 1, column[i].first, is_number);
    return odd->text;
  }
  return {};
}

class PairReader {
 public:
  PairReader(Tokens tokens, const Problem& problem, std::optional<CellOrder> order)
      : tokens_(tokens), problem_(problem), order_(order) {
    for (const Token& token : tokens) {
      values_ += is_number(token) || token.kind == Token::Kind::kMoves ? 1 : 0;
    }
  }

  std::vector<Reading> operator()(Column column) const {
    std::vector<Reading> readings;
    const bool is_whole_text = holds_every_value(column);
    if (column.size() == 1 && !is_whole_text) return readings;
    const std::string_view name = name_of(tokens_, column.back().first);
    const bool is_column_first = axis_named(name) == Axis::kHorizontal;
    const CellOrder usual = order_.value_or(is_column_first ? CellOrder::kXY : CellOrder::kRowCol);
    add(column, usual, is_whole_text, readings);
    // Some solvers call the row x. None calls it col.
    if (axis_named(name) && name.find_first_of("xXyY") == kNowhere) {
      for (Reading& reading : readings) reading.order = CellOrder::kRowCol;
    } else if (!order_) {
      const std::size_t unswapped = readings.size();
      add(column, other(usual), is_whole_text, readings);
      for (std::size_t i = unswapped; i < readings.size(); ++i) readings[i].is_swapped = true;
    }
    return readings;
  }

 private:
  /// But for one, which may be a total.
  bool holds_every_value(Column column) const {
    if (2 * column.size() + 1 < values_) return false;
    const std::string joint = joint_of(column.front());
    const bool is_plain_pair =
        joint.find_first_not_of(",;\"'") == kNowhere || named_axis(tokens_, column.front().first);
    return is_plain_pair && gap_between(column.front().last, column.back().first).words.empty();
  }

  void add(Column column, CellOrder order, bool is_whole_text,
           std::vector<Reading>& readings) const {
    const Trip trip = problem_.trip;
    const Reading common{.route = {},
                         .form = RouteForm::kCells,
                         .source = text_of(column.front().first, column.back().last),
                         .unclear = odd_gap(column),
                         .order = order};
    const auto offer = [&](Reading reading, WrittenRoute route, bool is_evident) {
      if (!is_evident && !ends_at_goal(route, trip)) return;
      reading.route = std::move(route);
      reading.is_evident = is_evident && is_grouped(column);
      readings.push_back(std::move(reading));
    };

    const std::vector<Cell> pairs = cells_of(column, order, 0);
    const bool is_route = looks_like_route(pairs, is_whole_text);
    for (const int origin : {0, 1}) {
      std::vector<Cell> cells = cells_of(column, order, origin);
      Reading reading = common;
      reading.counts_from_one = origin == 1;
      offer(reading, cells, is_route && (origin == 0 || cells.back() == trip.to));
      std::reverse(cells.begin(), cells.end());
      reading.is_backwards = true;
      offer(reading, cells, is_route && cells.back() == trip.to);
    }

    Reading reading = common;
    if (const std::optional runs = as_vectors(pairs)) {
      const auto is_step = [](Run run) { return run.length <= 1; };
      reading.form = RouteForm::kVectors;
      offer(reading, *runs, is_whole_text && std::all_of(runs->begin(), runs->end(), is_step));
    } else if (is_whole_text && is_shuffled(pairs)) {
      reading.form = RouteForm::kCellSet;
      for (Reading& traced : trace(pairs, problem_)) offer(reading, std::move(traced.route), false);
    }
  }

  bool looks_like_route(std::span<const Cell> cells, bool is_whole_text) const {
    if (forms_a_line(cells) && cells.size() * kMostFields >= values_) return true;
    const bool has_both_ends =
        cells.front() == problem_.trip.from && cells.back() == problem_.trip.to;
    return is_whole_text && (cells.size() <= 8 || has_both_ends);
  }

  Tokens tokens_;
  const Problem& problem_;
  std::optional<CellOrder> order_;
  std::size_t values_ = 0;
};

}  // namespace

std::vector<Reading> read_pairs(Tokens tokens, const Problem& problem,
                                std::optional<CellOrder> order) {
  const PairReader reader(tokens, problem, order);
  std::vector<Reading> readings;
  for_each_pair_column(tokens,
                       [&](Column column) { read_column(column, problem.trip, readings, reader); });
  return readings;
}

std::vector<Reading> read_cell_indexes(Tokens tokens, const Problem& problem) {
  std::vector<Entry> numbers;
  for (const Token& token : tokens) {
    if (is_number(token)) numbers.push_back({&token, &token});
  }
  const int width = problem.grid.cols();
  std::vector<Reading> readings;
  read_column(numbers, problem.trip, readings, [&](Column column) {
    std::vector<Cell> cells;
    for (const Entry entry : column) {
      cells.push_back({entry.first->number / width, entry.first->number % width});
    }
    const bool is_backwards = cells.back() != problem.trip.to;
    if (is_backwards) std::reverse(cells.begin(), cells.end());
    if (!forms_a_line(cells)) return std::vector<Reading>{};
    return std::vector<Reading>{{.route = std::move(cells),
                                 .form = RouteForm::kCellIndexes,
                                 .source = text_of(column.front().first, column.back().last),
                                 .is_backwards = is_backwards}};
  });
  return readings;
}

}  // namespace clumsy_crucible
