#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "cli/arguments.hpp"
#include "cli/failure.hpp"
#include "clumsy_crucible/parse.hpp"

namespace clumsy_crucible::cli {

/// Move it, and do not copy it: `text` is a view of `bytes`.
struct Input {
  std::string name;  ///< For messages.
  std::vector<std::uint8_t> bytes = {};
  std::string_view text = {};
};

enum class Content : std::uint8_t { kGrid, kRoute };

/// Reads a file or kStandardInput. Throws Failure, as soon as it is clear that it is not `content`.
Input read_input(const std::string& path, Content content);

/// The error, as "FILE:LINE:COLUMN: message".
Failure located(const Input& input, const ParseError& error);

/// Parses the input, and passes on the parser's notes.
Grid grid_in(Input input);

}  // namespace clumsy_crucible::cli
