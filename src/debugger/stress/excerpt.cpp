#include "debugger/stress/excerpt.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "solver/parse/text.hpp"

namespace clumsy_crucible {
namespace {

/// Python prints the message last. Node.js, Java and Rust follow it with a long stack trace.
bool is_error_message(std::string_view line) {
  constexpr std::array kWords{"Error", "error:", "Exception", "panic"};
  return !trimmed(line).starts_with("at ") && std::ranges::any_of(kWords, [&](const char* word) {
    return line.find(word) != std::string_view::npos;
  });
}

std::string lines_worth_showing(std::string_view output) {
  constexpr std::ptrdiff_t kLines = 8;
  constexpr std::ptrdiff_t kLinesAfterMessage = 2;
  constexpr std::size_t kMostBytesKept = 1000;
  std::vector<std::string_view> lines;
  while (!output.empty()) {
    if (const std::string_view line = take_line(output); !trimmed(line).empty()) {
      lines.push_back(line);
    }
  }
  std::ptrdiff_t end = std::ssize(lines);
  const auto message = std::find_if(lines.rbegin(), lines.rend(), is_error_message);
  if (message != lines.rend()) {
    end = std::min(end, std::max(lines.rend() - message + kLinesAfterMessage, kLines));
  }
  std::string excerpt;
  for (std::ptrdiff_t i = std::max<std::ptrdiff_t>(end - kLines, 0); i < end; ++i) {
    excerpt.append(lines[i].substr(0, kMostBytesKept)).append("\n");
  }
  return excerpt;
}

}  // namespace

Outcome excerpt_of(Outcome outcome) {
  outcome.output = lines_worth_showing(outcome.output);
  outcome.errors = lines_worth_showing(outcome.errors);
  return outcome;
}

}  // namespace clumsy_crucible
