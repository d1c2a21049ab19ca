#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace clumsy_crucible::cli {

inline constexpr const char* kProgram = "clumsy-crucible";

enum class Exit : std::uint8_t {
  kYes = 0,     ///< There is an answer, or what was checked is right.
  kNo = 1,      ///< There is no route, or what was checked is wrong.
  kFailed = 2,  ///< Bad usage, bad input, or a failed read or write.
};

/// Ends the program with "PLACE: message" and Exit::kFailed.
class Failure : public std::runtime_error {
 public:
  explicit Failure(const std::string& message) : Failure(kProgram, message) {}
  Failure(const std::string& place, const std::string& message)
      : std::runtime_error(place + ": " + message) {}
};

}  // namespace clumsy_crucible::cli
