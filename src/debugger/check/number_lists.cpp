// Reads lists of numbers: pairs as cells or vectors, and single numbers as cell indexes.
//
// A list repeats one record, such as "(row, col) DIRECTION heat=N". We cut the text into records at
// each strength of border in turn, and try each pair of fields. So labels, wrappers and extra
// fields need no code of their own.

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
  const auto level = [&](std::size_t i) { return bracket_level(record[i]->border); };
  const std::size_t next = field + 1;
  if (next == record.size() || (field > 0 && level(next) > level(field)) ||
      (next + 1 < record.size() && level(next) > level(next + 1)))
    return std::nullopt;
  return next;
}

struct NumberReader {
  const Output& output;
  Tokens passage;
  std::vector<Reading>& readings;

  /// A record ends at each border of at least `strength`. A list ends with its brackets, or where
  /// the records change.
  void read_records(Numbers numbers, Border strength) const {
    const auto shape_of = [](Numbers record) {
      return std::pair(record.size(), record.size() > 1 ? bracket_level(record[1]->border) : 0);
    };
    Numbers first = numbers.first(0);
    bool is_new = false;  // Otherwise a stronger border cuts out the same list.
    for (auto begin = numbers.begin();;) {
      const auto is_border = [&](const Token* number) { return number->border >= strength; };
      const Numbers record(begin, begin == numbers.end()
                                      ? begin
                                      : std::find_if(begin + 1, numbers.end(), is_border));
      begin += std::ssize(record);
      if (shape_of(record) == shape_of(first) &&
          bracket_level(record[0]->border) == bracket_level(strength)) {
        is_new = is_new || record[0]->border == strength;
        continue;
      }
      if (std::exchange(is_new, false)) read_list({first.data(), record.data()}, first.size());
      if (record.empty()) return;
      first = record;
    }
  }

  void read_list(Numbers numbers, std::size_t width) const {
    constexpr std::size_t kWidestRecord = 16;
    // A long log has tiny lists on every line, and they are not its route.
    constexpr std::size_t kLongLog = 100'000;
    if (numbers.size() < 4 * width && output.tokens.size() > kLongLog) return;
    if (width == 1) return read_single_numbers(numbers);
    for (std::size_t field = 0; field < width && width <= kWidestRecord; ++field) {
      const std::optional partner = partner_of(numbers.last(width), field);
      if (partner) read_pairs(numbers, width, {field, *partner}, width == 2);
    }
  }

  Reading blank_for(Numbers numbers) const {
    return {Reading::Form::kCells, output.text_of(*numbers.front(), *numbers.back())};
  }

  void read_single_numbers(Numbers numbers) const {
    const Problem& problem = output.problem;
    const auto cell_of = [&](const Token* index) {
      return Cell{index->number / problem.grid.cols(), index->number % problem.grid.cols()};
    };
    // A total on the next line looks like one more of them.
    const Token* const last_but_one = numbers.end()[-2];
    if (numbers.back()->starts_line &&
        (!last_but_one->starts_line || cell_of(last_but_one) == problem.trip.to))
      numbers = numbers.first(numbers.size() - 1);
    const bool has_moves = numbers.back() - numbers.front() >= std::ssize(numbers);
    if (numbers.size() < 3 || numbers[1]->border < numbers[2]->border || has_moves) return;
    if (numbers.size() % 2 == 0) read_pairs(numbers, 2, {0, 1}, false);  // "0 0 0 1 1 1"

    std::vector<Cell> cells(numbers.size());
    std::transform(numbers.begin(), numbers.end(), cells.begin(), cell_of);
    Reading reading = read_cells(problem, std::move(cells), blank_for(numbers), false);
    reading.notes.push_back(Note::kReadAsCellIndexes);
    add_reading(readings, std::move(reading));
  }

  void read_pairs(Numbers numbers, std::size_t width, std::pair<std::size_t, std::size_t> fields,
                  bool is_plain) const {
    PairList list{passage, {}, {}, {}};
    std::vector<Item>& items = list.items;
    items.reserve(numbers.size() / width);
    for (std::size_t i = 0; i < numbers.size(); i += width) {
      items.push_back({numbers[i + fields.first], numbers[i + fields.second]});
    }
    if (width > 2) {
      list.first_record = {numbers[0], numbers[width - 1] + 1};
      list.last_record = {numbers.last(width)[0], numbers.back() + 1};
    }
    // Two pairs with a word between them are "from A to B".
    const std::string_view between = output.text_between(*items[0].last, *items[1].first);
    if (items.size() == 2 && std::any_of(between.begin(), between.end(), is_letter) &&
        !are_a_pair(items[0].first->label, items[0].last->label))
      return;

    const auto add = [&](const auto& read) {
      Reading reading =
          in_likelier_order(output, list, read(CellOrder::kRowCol), read(CellOrder::kXY));
      if (is_plain || width > 2 || reading.is_complete) add_reading(readings, std::move(reading));
    };
    add([&](CellOrder order) {
      std::vector<Cell> cells(items.size());
      std::transform(items.begin(), items.end(), cells.begin(),
                     [&](Item item) { return as_row_col(pair_of(item), order); });
      return read_cells(output.problem, std::move(cells), blank_for(numbers), is_plain);
    });
    // Only the start's own vector, and the goal's, may be 0,0.
    const auto is_vector = [](Item item) { return is_straight({{}, pair_of(item)}); };
    const auto is_zero = [](Item item) { return pair_of(item) == Cell{}; };
    if ((is_plain || width > 2) && std::all_of(items.begin(), items.end(), is_vector) &&
        std::none_of(items.begin() + 1, items.end() - 1, is_zero))
      add([&](CellOrder order) { return read_moves(output, passage, items, order); });
  }
};

}  // namespace

void read_number_lists(const Output& output, Tokens passage, std::vector<Reading>& readings) {
  std::vector<const Token*> numbers;
  numbers.reserve(passage.size());
  std::uint64_t borders = 0;  // One bit for each strength.
  for (const Token& token : passage) {
    if (!token.is_number()) continue;
    if (!numbers.empty()) borders |= std::uint64_t{1} << token.border;
    numbers.push_back(&token);
  }
  for (; borders != 0 && numbers.size() > 2; borders &= borders - 1) {
    NumberReader{output, passage, readings}.read_records(
        numbers, static_cast<Border>(std::countr_zero(borders)));
  }
}

}  // namespace clumsy_crucible
