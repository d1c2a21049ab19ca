#include "cli/values.hpp"

#include <fmt/format.h>

#include "cli/console.hpp"
#include "cli/failure.hpp"
#include "parse/text.hpp"

namespace clumsy_crucible::cli {
namespace {

std::optional<Cell> cell_of(const Arguments& arguments, const Option& option) {
  if (!arguments.has(option)) return std::nullopt;
  const std::string_view text = arguments[option];
  if (const std::size_t comma = text.find(','); comma != std::string_view::npos) {
    const std::optional row = to_number<int>(trimmed(text.substr(0, comma)));
    const std::optional col = to_number<int>(trimmed(text.substr(comma + 1)));
    if (row && col && *row >= 0 && *col >= 0) return Cell{*row, *col};
  }
  reject(arguments, option, "a cell of the grid as ROW,COL, counted from 0, such as 0,12");
}

}  // namespace

void reject(const Arguments& arguments, const Option& option, std::string_view allowed) {
  throw Failure(
      fmt::format("{} must be {}, not {}", option.name, allowed, quote(arguments[option])));
}

void require(const Arguments& arguments, const Option& option) {
  if (arguments.has(option)) return;
  throw Failure(fmt::format("{} needs {} {}", arguments.command->name, option.name, option.value));
}

std::string_view chosen_word(const Arguments& arguments, const Option& option) {
  for (std::string_view words = option.value; !words.empty();) {
    const std::string_view word = words.substr(0, words.find('|'));
    if (!arguments.has(option) || arguments[option] == word) return word;
    words.remove_prefix(std::min(word.size() + 1, words.size()));
  }
  reject(arguments, option, fmt::format("one of {}", option.value));
}

Format format_of(const Arguments& arguments, const Option& option) {
  return choice_of<Format>(arguments, option,
                           {{"text", Format::kText},
                            {"map", Format::kMap},
                            {"json", Format::kJson},
                            {"svg", Format::kSvg}});
}

std::optional<Part> part_of(const Arguments& arguments) {
  if (!arguments.has(option::kPart)) return std::nullopt;
  return choice_of<Part>(arguments, option::kPart, {{"1", Part::kOne}, {"2", Part::kTwo}});
}

Part required_part(const Arguments& arguments) {
  require(arguments, option::kPart);
  return *part_of(arguments);
}

std::vector<Crucible> crucibles_of(const Arguments& arguments) {
  if (!arguments.has(option::kMinRun) && !arguments.has(option::kMaxRun)) {
    if (!arguments.has(option::kPart)) return {kPart1, kPart2};
    return {crucible_of(required_part(arguments))};
  }
  if (arguments.has(option::kPart)) {
    throw Failure("--part sets both run limits; give either --part, or --min-run and --max-run");
  }
  const int min_run = number_of(arguments, option::kMinRun, 1).value_or(1);
  const int max_run = number_of(arguments, option::kMaxRun, 1).value_or(Crucible::kNoLimit);
  if (min_run > max_run) {
    reject(arguments, option::kMinRun, fmt::format("at most --max-run, which is {}", max_run));
  }
  return {Crucible(min_run, max_run)};
}

TripOptions::TripOptions(const Arguments& arguments)
    : arguments_(arguments),
      from_(cell_of(arguments, option::kFrom)),
      to_(cell_of(arguments, option::kTo)) {}

Trip TripOptions::on(const Grid& grid) const {
  const Trip corners = corner_to_corner(grid);
  const auto checked = [&](Cell cell, const Option& option) {
    if (grid.contains(cell)) return cell;
    reject(arguments_, option,
           fmt::format("inside this {}x{} grid, from 0,0 to {},{}", grid.rows(), grid.cols(),
                       corners.to.row, corners.to.col));
  };
  return {checked(from_.value_or(corners.from), option::kFrom),
          checked(to_.value_or(corners.to), option::kTo)};
}

}  // namespace clumsy_crucible::cli
