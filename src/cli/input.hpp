#pragma once

#include <string>
#include <string_view>

#include "cli/arguments.hpp"
#include "cli/failure.hpp"
#include "clumsy_crucible/parse.hpp"

namespace clumsy_crucible::cli {

struct Input {
  std::string name;  ///< For messages.
  std::string text;
};

inline constexpr const char* kStandardInput = "-";

/// Reads a file or kStandardInput, which should hold `what`, such as "a grid". Throws Failure.
Input read_input(const std::string& path, std::string_view what);

/// The error, as "FILE:LINE:COLUMN: message".
Failure located(const Input& input, const ParseError& error);

/// Parses the input, and passes on the parser's notes.
Grid grid_in(const Input& input);

Input read_grid_file(const Arguments& arguments);

}  // namespace clumsy_crucible::cli
