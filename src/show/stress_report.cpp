#include "show/stress_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "show/explanation.hpp"
#include "show/findings.hpp"
#include "show/map.hpp"
#include "show/words.hpp"

namespace clumsy_crucible {
namespace {

std::string name_of(const Trial& trial, std::string_view article) {
  if (!trial.name.empty()) return trial.name;
  return fmt::format("{} {} grid", article, to_string(size_of(trial.grid)));
}

std::string what_it_does(const Trial& trial) {
  if (trial.answer)
    return *trial.answer ? fmt::format("answers {}", **trial.answer) : "finds no route";
  switch (trial.outcome.ending) {
    case Ending::kCrashed:
      return fmt::format("crashed ({})", trial.outcome.crash);
    case Ending::kTimedOut:
      return fmt::format("timed out after {:.1f} s", trial.outcome.time.count());
    case Ending::kFlooded:
      return fmt::format("printed over {} MiB", kMostOutputBytes >> 20);
    case Ending::kFinished:
      break;
  }
  return "prints no answer that we can read";
}

std::string roughly(Seconds time) {
  const double seconds = time.count();
  if (seconds < 120) return "about " + counted(std::lround(std::max(seconds, 1.0)), "second");
  if (seconds < 7200) return fmt::format("about {:.0f} minutes", seconds / 60);
  if (seconds < 172'800) return fmt::format("about {:.0f} hours", seconds / 3600);
  return seconds < 3e7 ? fmt::format("about {:.0f} days", seconds / 86'400) : "years";
}

/// A grid has side^2 states. A search that takes each once needs about side^2 steps.
std::string describe_growth(const Growth& growth) {
  const std::string measured =
      fmt::format("It took {0:.2f} s on a {1}x{1} grid", growth.time.count(), growth.side);
  if (!growth.power) return measured + ". We could not see how its time grows.";
  if (growth.is_exponential()) {
    return measured +
           ", and each added row multiplies its time, so a real input would never finish. That is "
           "how a search grows when it tries every route: it has no visited set, or the route so "
           "far is part of the key. Key the set by cell, direction and run alone.";
  }
  const char* const hint =
      *growth.power > 3.6 ? "That usually comes from a list that is scanned at each step, as the "
                            "queue or as the visited set. Use a heap and a hash set."
      : *growth.power > 2.85
          ? "That usually means that the heat loss so far is part of the key, or that the queue is "
            "sorted or scanned at each step. Key by cell, direction and run alone, and use a heap."
          : "That is near the normal 4 times, so nothing points to a fault. For more speed, turn "
            "on any optimisation, and copy less at each step.";
  return fmt::format(
      "{}, and twice the side takes about {:.0f} times as long. A real input would take {}. {}",
      measured, std::pow(2, *growth.power), roughly(growth.on_real_input), hint);
}

std::string advice_on_crash(const Outcome& outcome) {
  const auto says = [&](const char* words) {
    return (outcome.crash + outcome.errors).find(words) != kNowhere;
  };
  if (says("ssertion")) return "If that assert checks the answer to your own input, take it out.\n";
  const bool is_overflow = std::ranges::any_of(
      std::array{"RecursionError", "call stack size", "too much recursion", "tack overflow",
                 "StackOverflow", "stack level too deep", "overflowed its stack"},
      says);
  if (!is_overflow && !says("Segmentation fault")) return "";
  return wrapped(fmt::format(
      "{} A recursive search needs one call for each step of a route, and it never ends if it does "
      "not mark the states that it has seen. Use a loop with a priority queue instead.",
      is_overflow ? "That is a stack overflow."
                  : "That comes from a bad index or pointer, or from a stack overflow."));
}

std::string describe_right_route(const PartResult& result) {
  constexpr int kWidestDrawn = 40;
  const Grid& grid = result.failure->grid;
  if (result.is_secret) return "We found no smaller grid that shows it.\n";
  if (!result.failure->right)
    return fmt::format("Part {} has no route on it.\n", number(result.part));
  const std::string text = fmt::format("The right answer is {}", *result.failure->right);
  if (!result.right_route || std::max(grid.rows(), grid.cols()) > kWidestDrawn) return text + ".\n";
  return text + ", by this route:\n" + indented(draw(grid, {}, result.right_route->moves, {}), 4);
}

std::string describe_no_answer(const PartResult& result) {
  const Outcome& outcome = result.failure->outcome;
  std::string text = what_it_printed(outcome);
  if (outcome.ending == Ending::kFlooded) {
    text += wrapped("Turn off what it prints inside its search, and test again.");
  } else if (outcome.ending != Ending::kTimedOut) {
    text += advice_on_crash(outcome) + describe_right_route(result);
  } else if (const std::optional<Growth>& growth = result.growth) {
    text += wrapped(
        fmt::format("It takes only {0:.2f} s on a {1}x{1} grid, so it hangs. Look for a loop that "
                    "never ends: a number or a key that overflows, an array of a fixed size, or a "
                    "walk back through parents that goes round in a circle.",
                    growth->time.count(), growth->side));
  } else {
    text += wrapped(
        "Most often such a search has no visited set, or has the route so far in its key, and so "
        "tries every route. It may also be in a loop that never ends. If it only needs longer to "
        "start, raise --timeout.");
  }
  if (result.could_be_smaller) text += "The time ran out, so a smaller grid may show this too.\n";
  return text;
}

std::string describe_failure(const PartResult& result) {
  const Trial& trial = *result.failure;
  const std::string place = name_of(trial, "this");
  if (const std::optional<Trial>& other = result.other_run) {
    return wrapped(fmt::format(
               "Your solver is flaky. On {} it {} in one run, and {} in another. Look for "
               "uninitialised memory, threads, random numbers, a file that it keeps between runs, "
               "or a result that depends on the order of a hash set.",
               place, what_it_does(trial), what_it_does(*other))) +
           (trial.answer && other->answer
                ? ""
                : what_it_printed((trial.answer ? *other : trial).outcome)) +
           describe_right_route(result);
  }
  std::string text;
  const Conclusion& conclusion = result.conclusion;
  if (!conclusion.failure || conclusion.failure->grid != trial.grid) {
    text += wrapped(fmt::format("On {} your solver {}{}.", place, what_it_does(trial),
                                trial.answer ? ", which is wrong" : ""));
    text += trial.answer ? describe_right_route(result) : describe_no_answer(result);
  }
  return conclusion.failure ? text + '\n' + to_text(conclusion, result.part) : text;
}

std::string describe_success(const PartResult& result) {
  std::string text = wrapped(fmt::format(
      "Your solver is right on {0}, up to {1}x{1}{2}{3}.{4}", counted(result.grids_right, "grid"),
      result.largest_side_right, result.named_grids_right.empty() ? "" : ", including ",
      fmt::join(result.named_grids_right, " and "),
      result.conclusion.was_cut_short ? " The time ran out before the last designed grids." : ""));
  if (!result.is_slow && result.unfinished.empty()) return text;

  std::string slow = result.is_slow ? "But it is slow. " : "";
  for (const Trial& trial : result.unfinished) {
    slow += fmt::format("On {} it {}. ", name_of(trial, "a"), what_it_does(trial));
  }
  std::vector<std::string> larger;
  for (const Trial& trial : result.not_tried) larger.push_back(name_of(trial, "a"));
  if (!larger.empty()) slow += fmt::format("So we left out {}. ", fmt::join(larger, ", "));
  text += '\n' + wrapped(trimmed(slow));
  return result.growth ? text + '\n' + wrapped(describe_growth(*result.growth)) : text;
}

/// What we learnt about the solver, where it is not what one would expect.
std::string notes_on_solver(const StressResult& result) {
  std::string text;
  if (result.found_input) {
    text += fmt::format("Your solver reads {}, so it gets our grids in a copy of that file.\n",
                        shortened(*result.found_input, 200));
  }
  const std::string size = to_string(result.sizes.smallest);
  if (result.sizes.is_fixed) {
    text +=
        fmt::format("It seems to need a grid of exactly {}, so we test it at that size.\n", size);
  } else if (result.sizes.smallest != SizeLimits{}.smallest) {
    text += fmt::format("It gives no answer on grids smaller than {}, so we start there.\n", size);
  }
  if (const std::optional<Outcome>& end = result.bad_ending) {
    text += wrapped(fmt::format(
                "After its answer it {}{}. We judge it by its answers.",
                end->ending == Ending::kCrashed ? fmt::format("failed ({})", end->crash)
                                                : "did not end",
                end->tried_network ? ", and it tried to use the network, which we block" : "")) +
            what_it_printed({.errors = end->errors});
  }
  if (result.missing_part && result.bad_ending) {
    text += wrapped(fmt::format(
        "We found no answer to part {}. If an assert on a known answer, or a submission, stops "
        "your solver before it, take that out.",
        number(*result.missing_part)));
  }
  return text;
}

}  // namespace

std::string what_it_printed(const Outcome& outcome) {
  std::string text;
  for (auto [name, lines] : {std::pair<const char*, std::string_view>{"output", outcome.output},
                             {"error", outcome.errors}}) {
    if (!lines.empty()) text += fmt::format("From its standard {}:\n", name);
    while (!lines.empty()) text += fmt::format("  {}\n", shortened(take_line(lines), 200));
  }
  return text;
}

std::string to_text(const StressResult& result) {
  std::string text = notes_on_solver(result);
  for (const PartResult& part : result.parts) {
    if (!text.empty()) text += '\n';
    if (!part.answer_line.empty()) {
      text += fmt::format("We read part {} from lines like this (the [ ] are ours):  {}\n",
                          number(part.part), part.answer_line);
    }
    text += part.failure ? describe_failure(part) : describe_success(part);
  }
  return text;
}

}  // namespace clumsy_crucible
