#pragma once

#include <cstdint>
#include <string>

#include "cli/arguments.hpp"
#include "cli/failure.hpp"
#include "clumsy_crucible/parse.hpp"

namespace clumsy_crucible::cli {

struct Input {
  std::string name;  ///< For messages.
  std::string text;
};

inline constexpr const char* kStandardInput = "-";

enum class Content : std::uint8_t { kGrid, kRoute };

/// Reads a file or kStandardInput. Throws Failure, as soon as it is clear that it is not `content`.
Input read_input(const std::string& path, Content content);

/// The error, as "FILE:LINE:COLUMN: message".
Failure located(const Input& input, const ParseError& error);

/// Parses the input, and passes on the parser's notes.
Grid grid_in(const Input& input);

Input read_grid_file(const Arguments& arguments);

}  // namespace clumsy_crucible::cli
