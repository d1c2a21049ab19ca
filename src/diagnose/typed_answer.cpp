#include "diagnose/typed_answer.hpp"

#include <charconv>
#include <stdexcept>

#include "parse/text.hpp"

namespace clumsy_crucible {

SolverAnswer parse_answer(std::string_view text) {
  text = trimmed(text);
  for (const std::string_view word : {"none", "None", "null", "inf", "Infinity", "-1"}) {
    if (text == word) return std::nullopt;
  }
  HeatLoss number = -1;
  const char* const end = text.data() + text.size();
  if (std::from_chars(text.data(), end, number).ptr != end || number < 0) {
    throw std::invalid_argument("a whole number from 0 up, or none or -1 for no route");
  }
  return number;
}

}  // namespace clumsy_crucible
