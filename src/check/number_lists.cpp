// Reads lists of numbers: pairs as cells or vectors, and single numbers as cell indexes.
//
// A list repeats one record, such as "(row, col) DIRECTION heat=N". The values at one place in each
// record make a column, and any column may hold a route. We try every column, so labels, wrappers
// and extra fields need no code of their own.

#include <map>
#include <set>
#include <tuple>

#include "check/reading.hpp"
#include "parse/text.hpp"

namespace clumsy_crucible {
namespace {

/// The most numbers in a record, and the most brackets around one.
constexpr std::size_t kWidestRecord = 16;
constexpr int kDeepestRecord = 6;

bool is_pair(Item item) { return item.first != item.last; }
bool is_named(Item pair) { return pair.first->axis && pair.last->axis == other(*pair.first->axis); }
Shape labels_in(Item pair) { return pair.last->labels - pair.first->labels; }
bool are_alike(Item a, Item b) { return labels_in(a) == labels_in(b) || is_named(b); }
bool is_vector(Cell pair) { return pair.row == 0 || pair.col == 0; }
bool is_either_way(Cell pair, Cell cell) { return pair == cell || transposed(pair) == cell; }

/// The number that makes a pair with `first`: the next one, unless names say otherwise.
const Token* partner_of(Tokens tokens, const Token* first) {
  const Token* const end = tokens.data() + tokens.size();
  // Each number of "[1][2]" is alone in its brackets.
  const auto is_alone = [&](const Token* at) {
    return at->lowest_depth < at->depth && (at + 1 == end || at[1].lowest_depth < at->depth);
  };
  const Token* next = nullptr;
  bool is_beside = !first->text.empty();
  for (const Token& token : Tokens(first + 1, std::min(end - first - 1, std::ptrdiff_t{48}))) {
    if (token.lowest_depth < first->depth && !is_alone(first)) break;
    if (is_named({first, &token})) return &token;
    is_beside = is_beside && !token.is_moves() && token.line == first->line;
    if (is_beside && token.is_number() && is_alone(&token) >= is_alone(first)) next = &token;
    is_beside = is_beside && !token.is_number();
    if (token.axis || (!first->axis && !is_beside)) break;
  }
  return next;
}

/// The columns, if a record is `width` numbers. For 0 it is a pair of brackets at `depth`, and if
/// that is 0 too, a line. `items` has one for each number, whose `last` is null if none begins
/// there.
std::vector<std::vector<Item>> columns_of(Items items, std::size_t width, int depth) {
  const auto begins_record = [&](const Token& token) {
    return depth == 0 ? token.starts_line : token.lowest_depth < depth;
  };
  std::vector<std::vector<Item>> columns(kWidestRecord);
  for (std::size_t i = 0, field = 0; i < items.size(); ++i, ++field) {
    const auto [first, last] = items[i];
    if (first->depth < depth) continue;
    if (width > 0 ? field == width
                  : i > 0 && std::any_of(items[i - 1].first + 1, first + 1, begins_record))
      field = 0;
    if (field >= kWidestRecord || !last) continue;
    if (columns[field].empty() || columns[field].back().last < first)
      columns[field].push_back(items[i]);
  }
  return columns;
}

/// Whether the text from one item to the next is several records that are written alike. In
/// "0 1 0 1" nothing shows that the numbers are pairs.
bool skips_records(Items items) {
  if (items.size() == 1) return false;
  const auto is_alike = [](const Token& a, const Token& b) { return a.lead_in == b.lead_in; };
  const std::size_t middle = items.size() / 2;
  const Tokens record(items[middle - 1].first + 1, items[middle].first + 1);
  for (std::size_t size = 1; 2 * size <= record.size(); ++size) {
    if (record.size() % size > 0) continue;
    if (std::equal(record.begin() + size, record.end(), record.begin(), is_alike)) return true;
  }
  return false;
}

/// Whether the items are joined by two signs in turn, as in "{a: b, c: d}".
bool mixes_columns(Items items) {
  if (items.size() < 6 || items[1].last + 1 != items[2].first ||
      items[1].last->line != items[5].first->line)
    return false;
  const auto gap = [&](int i) { return items[i].first->shape - items[i - 1].last->shape; };
  return gap(2) != gap(3) && gap(2) == gap(4) && gap(3) == gap(5);
}

/// How the cells of a list lie, each from the one before.
struct Legs {
  /// Whether the list skips along its runs more often than it gives a cell in the middle of one. If
  /// not, a gap in it is a jump.
  bool may_skip;
  std::size_t across = 0;
  std::size_t down = 0;
  std::size_t jumps = 0;

  Legs(Cell from, std::span<const Cell> cells) {
    std::int64_t skips = 0;
    std::optional<Direction> heading;
    for (const Cell to : cells) {
      const Trip leg{std::exchange(from, to), to};
      if (leg.from == leg.to || !is_straight(leg)) continue;
      const Run run = run_of(leg);
      if (run.length > 1) ++skips;
      if (std::exchange(heading, run.direction) == run.direction) --skips;
    }
    may_skip = skips > 0;
    for (std::size_t i = 1; i < cells.size(); ++i) {
      const auto [a, b] = std::pair(cells[i - 1], cells[i]);
      if (a != b) ++(joins(a, b) ? (a.row == b.row ? across : down) : jumps);
    }
  }

  bool joins(Cell a, Cell b) const { return may_skip ? is_straight({a, b}) : distance(a, b) <= 1; }

  /// A faulty route has a few jumps. Any other column has many.
  bool form_a_line() const {
    return across + down >= 2 * jumps && jumps <= 2 + (across + down) / 10;
  }
  bool turn() const { return form_a_line() && across > 0 && down > 0; }
};

/// A list of cells may leave out the start, repeat a cell, or give nothing but the corners.
WrittenRoute route_through(Cell from, std::span<const Cell> cells) {
  const Legs legs(from, cells);
  WrittenRoute route;
  for (const Cell to : cells) {
    if (!legs.joins(from, to)) return {std::move(route.runs), Trip{to, cells.back()}};
    route.runs.push_back(run_of({std::exchange(from, to), to}));
  }
  return route;
}

class NumberReader {
 public:
  explicit NumberReader(Output& output) : output_(output) {}

  void read() {
    std::vector<Item> numbers;
    std::vector<Item> pairs;
    for (const Token& token : output_.tokens) {
      line_shapes_.resize(token.line + 1);
      line_shapes_.back() += token.is_number() ? 2 : (line_shapes_.back() == 0 ? 1 : 0);
      values_ += token.is_word() ? 0 : 1;
      if (!token.is_number()) continue;
      numbers.push_back({&token, &token});
      pairs.push_back({&token, partner_of(output_.tokens, &token)});
      if (pairs.back().last && is_either_way(cell_of(pairs.back()), trip_.to)) last_goal_ = &token;
    }
    read_columns(pairs);
    if (std::none_of(readings_.begin(), readings_.end(), std::mem_fn(&Reading::is_evident)))
      read_columns(numbers);
  }

 private:
  Cell cell_of(Item item) const {
    const int number = item.first->number;
    if (is_pair(item)) return {number, item.last->number};
    return {number / grid_.cols(), number % grid_.cols()};
  }

  /// How the text is written from one item to the next, with the lines that they are on.
  Shape gap_between(Item before, Item after) const {
    const auto [above, below] = std::pair(before.last->line, after.first->line);
    const Shape lines = above == below ? 0 : line_shapes_[above] + 961 * (line_shapes_[below] / 2);
    return after.last->shape - before.last->shape + lines;
  }

  bool leads_to(Item before, Item after, const Legs& legs) const {
    const auto [a, b] = std::pair(cell_of(before), cell_of(after));
    if (!is_pair(after)) {
      return distance(a, b) <= 1 && before.last + 1 == after.first &&
             before.first->depth == after.first->depth;
    }
    const bool are_vectors =
        is_vector(a) && is_vector(b) && (distance({}, a) > 1) == (distance({}, b) > 1);
    return (legs.joins(a, b) || are_vectors) && are_alike(before, after) &&
           std::max({a.row, a.col, b.row, b.col}) <= std::max(grid_.rows(), grid_.cols());
  }

  void read_columns(Items items) {
    for (int depth = kDeepestRecord; depth >= 0; --depth) {
      for (const std::vector<Item>& column : columns_of(items, 0, depth)) read_column(column);
    }
    for (std::size_t width = 1; width <= kWidestRecord; ++width) {
      for (const std::vector<Item>& column : columns_of(items, width, 0)) read_column(column);
    }
  }

  /// Cuts a column into lists. One ends where the text looks different and the route does not go
  /// on. A jump alone is a fault in the route, and a word alone is a remark.
  void read_column(Items column) {
    if (column.empty()) return;
    std::vector<Cell> cells(column.size());
    std::vector<Shape> gaps(column.size());
    for (std::size_t i = 0; i < column.size(); ++i) {
      cells[i] = cell_of(column[i]);
      if (i > 0) gaps[i] = gap_between(column[i - 1], column[i]);
    }
    const Legs legs(cells[0], cells);

    const auto goes_on = [&](std::size_t i) { return leads_to(column[i - 1], column[i], legs); };
    std::vector<std::size_t> odd_gaps;
    std::map<Shape, int> crossed;
    for (std::size_t i = 1; i < column.size() && column.size() > 2; ++i) {
      if ((i > 1 && gaps[i - 1] == gaps[i]) || (i + 1 < column.size() && gaps[i + 1] == gaps[i]))
        continue;
      odd_gaps.push_back(i);
      if (goes_on(i)) ++crossed[gaps[i]];
    }
    std::size_t begin = 0;
    for (const std::size_t i : odd_gaps) {
      const bool is_over = column[i - 1].last->line != column[i].first->line &&
                           ((i > begin + 1 && is_either_way(cells[i - 1], trip_.to)) ||
                            (i + 1 < column.size() && is_either_way(cells[i], trip_.from)));
      if (crossed[gaps[i]] > (is_over && goes_on(i) ? 1 : 0)) continue;
      read_list(column.subspan(begin, i - begin), std::span(cells).subspan(begin, i - begin));
      begin = i;
    }
    read_list(column.subspan(begin), std::span(cells).subspan(begin));
  }

  void read_list(Items items, std::span<const Cell> cells) {
    const bool are_pairs = is_pair(items[0]);
    const bool is_all = are_pairs && holds_every_value(items);
    if (items.size() < (are_pairs ? 2 : 3) && !is_all) return;
    if (!are_alike(items[0], items[items.size() / 2]) || mixes_columns(items)) return;
    const bool is_flat = skips_records(items);
    if (is_flat && items[items.size() / 2 - 1].last + 1 != items[items.size() / 2].first) return;

    // One to a line, indexes are followed by a total that looks like one more.
    if (!are_pairs && items.back().first->starts_line && cells.end()[-2] == trip_.to) {
      return read_list(items.first(items.size() - 1), cells.first(items.size() - 1));
    }
    read_each_way(items, cells, is_all, is_flat);
  }

  void read_each_way(Items items, std::span<const Cell> cells, bool is_all, bool is_flat) {
    const bool are_pairs = is_pair(items[0]);
    const Legs legs(cells[0], cells);
    const bool has_both_ends = cells[0] == trip_.from && cells.back() == trip_.to;
    const bool is_plain = is_all && (legs.form_a_line() || items.size() <= 8 || has_both_ends);
    const bool are_vectors = are_pairs && std::all_of(cells.begin(), cells.end(), is_vector);
    const bool may_be_set = may_be_a_set(cells, legs);
    if (!legs.form_a_line() && !is_plain && !are_vectors && !may_be_set) return;
    if (!seen_.emplace(items[0].last, items.back().first, items.size()).second) return;

    const auto any = [&](int Cell::*part) {
      return std::any_of(cells.begin(), cells.end(), [&](Cell pair) { return pair.*part != 0; });
    };
    const bool are_evident_vectors =
        !is_flat && (is_all || items.size() > 2) && any(&Cell::row) && any(&Cell::col);
    const bool are_evident_cells =
        are_pairs ? !is_flat && (legs.turn() || is_plain) : legs.turn() && !legs.may_skip;
    // A list that leaves out the start has one more step.
    const bool omits_start = cells[0] != trip_.from && legs.joins(trip_.from, cells[0]);
    const std::size_t joined = (are_pairs ? items.size() + 1 : 0) + legs.across + legs.down;
    for (Reading& common : orders_of(items)) {
      common.is_evident = are_evident_vectors;
      if (are_vectors) read_moves(output_, items, common);
      common.explained += joined;
      if (may_be_set && read_set(cells, common, legs)) continue;
      common.explained += omits_start;
      common.is_evident = are_evident_cells;
      common.unclear = odd_item_after(items);
      if (legs.form_a_line() || is_plain) read_cells(items, common, legs.turn(), is_plain);
    }
  }

  void read_cells(Items items, const Reading& common, bool turns, bool is_plain) {
    for (const auto& variant : {std::pair(0, false), {0, true}, {1, false}, {1, true}}) {
      const auto [origin, is_backwards] = variant;
      const auto place_of = [&](Item item) {
        const Cell cell{cell_of(item).row - variant.first, cell_of(item).col - variant.first};
        return as_row_col(cell, common.order);
      };
      const Cell first = place_of(is_backwards ? items.back() : items.front());
      const bool starts_right = is_straight({trip_.from, first}) && grid_.contains(first);
      const bool ends_right = place_of(is_backwards ? items.front() : items.back()) == trip_.to;
      if (origin == 1 && !(is_pair(items[0]) && starts_right && (turns || ends_right))) continue;
      if (!starts_right && !ends_right && (is_backwards || !is_plain)) continue;

      std::vector<Item> in_order(items.begin(), items.end());
      if (is_backwards) std::reverse(in_order.begin(), in_order.end());
      std::vector<Cell> cells(items.size());
      std::transform(in_order.begin(), in_order.end(), cells.begin(), place_of);
      Reading& reading = readings_.emplace_back(common);
      reading.explained += evidence_for(output_, in_order, cells);
      reading.written = route_through(trip_.from, cells);
      if (origin == 1) reading.notes.push_back(Note::kReadFromOne);
      if (is_backwards) reading.notes.push_back(Note::kReadBackwards);
      if (starts_right && ends_right) return;
    }
  }

  /// Cells from a set are sorted, or in no order. A faulty list is in order but for a few steps.
  bool may_be_a_set(std::span<const Cell> cells, const Legs& legs) const {
    const auto is_sorted_by = [&](int Cell::*part) {
      return std::is_sorted(cells.begin(), cells.end(), [&](Cell a, Cell b) {
        return std::tie(a.*part, a.row, a.col) < std::tie(b.*part, b.row, b.col);
      });
    };
    const auto is_end = [&](Cell cell) {
      return is_either_way(cell, trip_.to) || is_either_way(cell, trip_.from);
    };
    if (legs.jumps == 0 || cells.size() < 4 || std::none_of(cells.begin(), cells.end(), is_end))
      return false;
    const bool hides_goal =
        cells[0] != trip_.to && std::count(cells.begin(), cells.end() - 1, trip_.to) > 0;
    return !legs.form_a_line() || legs.jumps > 4 || hides_goal || is_sorted_by(&Cell::row) ||
           is_sorted_by(&Cell::col);
  }

  bool read_set(std::span<const Cell> pairs, Reading common, const Legs& legs) {
    std::set<std::size_t> places;
    for (const Cell pair : pairs) {
      const Cell cell = as_row_col(pair, common.order);
      if (!grid_.contains(cell) || !places.insert(grid_.index(cell)).second) return false;
    }
    Marks marks(grid_.digits().size(), kNoMark);
    for (const std::size_t place : places) marks[place] = '#';
    common.explained += legs.jumps;
    common.notes.push_back(Note::kReadAsCellSet);
    common.is_evident = pairs.size() > 8;
    const std::vector found = trace(marks, output_.problem, common).readings;
    readings_.insert(readings_.end(), found.begin(), found.end());
    return !found.empty();
  }

  /// The name of a pair's first number: its own, or one from a heading such as "col,row".
  std::string_view name_of_first(Items items) const {
    if (is_named(items.back())) return items.back().first[-1].text;
    std::optional<Axis> later;
    const Token* token = items.front().first;
    for (int lines = 0;
         token > output_.tokens.data() && lines < 3 && items.front().first - token < 40;) {
      lines += token->starts_line ? 1 : 0;
      const std::optional axis = axis_named((--token)->text);
      if (axis && later == other(*axis) && !token[1].is_number()) return token->text;
      if (axis) later = axis;
    }
    return {};
  }

  /// The start of a reading for each order in which a pair may be meant, the usual one first.
  std::vector<Reading> orders_of(Items items) const {
    Reading usual{.source = through(items.front().first->text, items.back().last->text),
                  .explained = is_named(items.back()) ? 2 * items.size() : 0};
    if (!is_pair(items[0])) {
      usual.notes.push_back(Note::kReadAsCellIndexes);
      return {usual};
    }
    const std::string_view name = name_of_first(items);
    const bool is_xy = axis_named(name) == Axis::kHorizontal;
    usual.order = output_.order.value_or(is_xy ? CellOrder::kXY : CellOrder::kRowCol);
    // Some solvers call the row x. None calls it col.
    if (output_.order || (!name.empty() && !is_one_of(name, "x y dx dy"))) return {usual};
    Reading swapped = usual;
    swapped.is_swapped = true;
    swapped.order = is_xy ? CellOrder::kRowCol : CellOrder::kXY;
    swapped.notes.push_back(is_xy ? Note::kReadAsRowCol : Note::kReadAsXY);
    if (is_xy) usual.notes.push_back(Note::kReadAsXY);
    return {usual, swapped};
  }

  /// Whether the pairs are all that the text has, but for a label and one value.
  bool holds_every_value(Items items) const {
    return 2 * items.size() + 1 >= values_ && (labels_in(items[0]) == 0 || is_named(items[0])) &&
           std::none_of(items[0].last, std::max(items[0].last, items.back().first),
                        std::mem_fn(&Token::is_word));
  }

  /// The item that stopped a list, if it begins like the others and the goal comes after it.
  const Token* odd_item_after(Items items) const {
    const Item last = items.back();
    if (items.size() < 2 || last_goal_ <= last.last) return nullptr;
    const Token* const before = items.end()[-2].last;
    const Token* const next = last.last + std::min(last.first - before, last_goal_ - last.last);
    return next->labels - last.last->labels == last.first->labels - before->labels ? next : nullptr;
  }

  Output& output_;
  const Grid& grid_ = output_.problem.grid;
  Trip trip_ = output_.problem.trip;
  /// Twice the count of a line's numbers, and one more if a label comes first.
  std::vector<Shape> line_shapes_;
  std::size_t values_ = 0;
  const Token* last_goal_ = output_.tokens.data();
  std::set<std::tuple<const Token*, const Token*, std::size_t>> seen_;
  std::vector<Reading>& readings_ = output_.readings;
};

}  // namespace

void read_numbers(Output& output) { NumberReader(output).read(); }

}  // namespace clumsy_crucible
