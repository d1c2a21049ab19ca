#include "platform/shell.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "platform/system.hpp"

namespace clumsy_crucible {
namespace {

bool needs_no_quotes(char c) {
  const std::string_view marks = kIsWindows ? "_-+./:\\" : "_-+./:,=@%";
  return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') ||
         marks.find(c) != std::string_view::npos;
}

std::string quoted(const std::string& word) {
  if (!word.empty() && std::ranges::all_of(word, needs_no_quotes)) return word;
  // cmd and PowerShell both take "...". It would let PowerShell run a $ or a `, so those get '...'.
  const bool is_literal = !kIsWindows || word.find_first_of("$`") != std::string::npos;
  const char quote = is_literal ? '\'' : '"';
  std::string text(1, quote);
  for (const char c : word) {
    if (c == quote) text += kIsWindows ? std::string(1, quote) : R"('\')";
    text += c;
  }
  return text + quote;
}

}  // namespace

std::string shell_command(const std::vector<std::string>& words) {
  std::string line;
  for (const std::string& word : words) line.append(line.empty() ? "" : " ").append(quoted(word));
  return line;
}

std::string how_to_save_output(std::string_view file) {
  // In PowerShell 5, > writes UTF-16, which few solvers can read.
  return kIsWindows ? fmt::format("| Set-Content {0} (in PowerShell) or > {0} (in cmd)", file)
                    : fmt::format("> {}", file);
}

}  // namespace clumsy_crucible
