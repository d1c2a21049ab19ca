// Reads lists of numbers: pairs as cells or vectors, and single numbers as cell indexes.
//
// A list repeats one record, such as "(row, col) DIRECTION heat=N". We do not know which separator
// ends a record, so we try each one, and then each pair of fields. That way labels, wrappers and
// extra fields need no code of their own.

#include <algorithm>
#include <bit>

#include "debugger/check/reading.hpp"
#include "solver/parse/text.hpp"

namespace clumsy_crucible {
namespace {

using Numbers = std::span<const Token* const>;

/// The field that makes a pair with `field`: the one whose name goes with it, or else the next one
/// in the same brackets.
std::optional<std::size_t> partner_of(Numbers record, std::size_t field) {
  for (std::size_t other = field + 1; other < record.size(); ++other) {
    if (are_a_pair(record[field]->label, record[other]->label)) return other;
  }
  const auto level = [&](std::size_t i) { return bracket_level(record[i]->separation); };
  const std::size_t next = field + 1;
  if (next == record.size() || (field > 0 && level(next) > level(field)) ||
      (next + 1 < record.size() && level(next) > level(next + 1)))
    return std::nullopt;
  return next;
}

struct NumberReader {
  const RouteText& output;
  Tokens section;
  std::vector<Reading>& readings;

  /// Ends a record at each separation of at least `strength`. A list ends where its brackets close,
  /// or where its records change their shape.
  void read_records(Numbers numbers, Separation strength) const {
    const auto shape_of = [](Numbers record) {
      return std::pair(record.size(), record.size() > 1 ? bracket_level(record[1]->separation) : 0);
    };
    Numbers first = numbers.first(0);
    // A list with only stronger separations is read in the call for one of those.
    bool uses_strength = false;
    for (auto begin = numbers.begin();;) {
      const auto ends_record = [&](const Token* number) { return number->separation >= strength; };
      const Numbers record(begin, begin == numbers.end()
                                      ? begin
                                      : std::find_if(begin + 1, numbers.end(), ends_record));
      begin += std::ssize(record);
      if (shape_of(record) == shape_of(first) &&
          bracket_level(record[0]->separation) == bracket_level(strength)) {
        uses_strength = uses_strength || record[0]->separation == strength;
        continue;
      }
      if (std::exchange(uses_strength, false))
        read_list({first.data(), record.data()}, first.size());
      if (record.empty()) return;
      first = record;
    }
  }

  void read_list(Numbers numbers, std::size_t width) const {
    constexpr std::size_t kWidestRecord = 16;
    // A long log has tiny lists on every line, and they are not its route.
    constexpr std::size_t kLongLog = 100'000;
    if (numbers.size() < 4 * width && output.tokens.size() > kLongLog) return;
    if (width == 1) return read_cell_indexes(numbers);
    for (std::size_t field = 0; field < width && width <= kWidestRecord; ++field) {
      const std::optional partner = partner_of(numbers.last(width), field);
      if (partner) read_pairs(numbers, width, {field, *partner});
    }
  }

  std::string_view text_of(Numbers numbers) const {
    return output.text_of(*numbers.front(), *numbers.back());
  }

  void read_cell_indexes(Numbers numbers) const {
    const Problem& problem = output.problem;
    const auto cell_of = [&](const Token* index) {
      return Cell{index->number / problem.grid.cols(), index->number % problem.grid.cols()};
    };
    // Leave out a total on the next line, which would look like one more index.
    const Token* const last_but_one = numbers.end()[-2];
    if (numbers.back()->starts_line &&
        (!last_but_one->starts_line || cell_of(last_but_one) == problem.trip.to))
      numbers = numbers.first(numbers.size() - 1);
    const bool has_moves = numbers.back() - numbers.front() >= std::ssize(numbers);
    if (numbers.size() < 3 || numbers[1]->separation < numbers[2]->separation || has_moves) return;

    std::vector<Cell> cells(numbers.size());
    std::transform(numbers.begin(), numbers.end(), cells.begin(), cell_of);
    Reading reading = read_cells(problem, std::move(cells), text_of(numbers), false);
    reading.notes.push_back(Note::kReadAsCellIndexes);
    add_reading(readings, std::move(reading));
  }

  void read_pairs(Numbers numbers, std::size_t width,
                  std::pair<std::size_t, std::size_t> fields) const {
    const bool is_plain = width == 2;
    PairList list{section, {}, {}, {}};
    std::vector<Item>& items = list.items;
    items.reserve(numbers.size() / width);
    for (std::size_t i = 0; i < numbers.size(); i += width) {
      items.push_back({numbers[i + fields.first], numbers[i + fields.second]});
    }
    if (!is_plain) {
      list.first_record = {numbers[0], numbers[width - 1] + 1};
      list.last_record = {numbers.last(width)[0], numbers.back() + 1};
    }
    // Two pairs with a word between them, as in "from 0,0 to 3,3", are not a route.
    const std::string_view between = output.text_between(*items[0].last, *items[1].first);
    if (items.size() == 2 && std::any_of(between.begin(), between.end(), is_letter) &&
        !are_a_pair(items[0].first->label, items[0].last->label))
      return;

    const auto add = [&](const auto& read) {
      Reading reading = choose_order(output, list, read(CellOrder::kRowCol), read(CellOrder::kXY));
      // If y counts upwards, a route that stops short ends far above the grid, or to its left.
      const Cell end = end_of(reading.written).value_or(Cell{});
      if (!reading.is_complete && !reading.doubt && std::min(end.row, end.col) < -1)
        reading.doubt = {reading.source, "these pairs leave the grid, and may be mirrored"};
      add_reading(readings, std::move(reading));
    };
    add([&](CellOrder order) {
      std::vector<Cell> cells(items.size());
      std::transform(items.begin(), items.end(), cells.begin(),
                     [&](Item item) { return as_row_col(pair_of(item), order); });
      return read_cells(output.problem, std::move(cells), text_of(numbers), is_plain);
    });
    // The pairs may also be steps. Only the first and the last step may then be 0,0.
    const auto is_vector = [](Item item) { return is_straight({{}, pair_of(item)}); };
    const auto is_zero = [](Item item) { return pair_of(item) == Cell{}; };
    if (std::all_of(items.begin(), items.end(), is_vector) &&
        std::none_of(items.begin() + 1, items.end() - 1, is_zero))
      add([&](CellOrder order) { return read_moves(output, section, items, order); });
  }
};

}  // namespace

void read_number_lists(const RouteText& output, Tokens section, std::vector<Reading>& readings) {
  std::vector<const Token*> numbers;
  numbers.reserve(section.size());
  std::uint64_t separations = 0;  // One bit for each strength.
  for (const Token& token : section) {
    if (!token.is_number()) continue;
    if (!numbers.empty()) separations |= std::uint64_t{1} << token.separation;
    numbers.push_back(&token);
  }
  for (; separations != 0 && numbers.size() > 2; separations &= separations - 1) {
    NumberReader{output, section, readings}.read_records(
        numbers, static_cast<Separation>(std::countr_zero(separations)));
  }
}

}  // namespace clumsy_crucible
