// Every solver that the known mistakes can make.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "diagnose/mistakes.hpp"

namespace clumsy_crucible {

struct MistakeForm {
  const Mistake* mistake;
  int form;
};

/// Whether a solver that makes the chosen mistakes can make this one too.
bool can_join(const std::vector<MistakeForm>& chosen, const Mistake* mistake);

/// One guess at a solver: some mistakes, made in a program that is otherwise right.
struct Theory {
  std::vector<MistakeForm> mistakes;
  /// The right method that the mistakes were made in.
  Method base;
  Model model;

  Theory(Part part, std::vector<MistakeForm> made, Method in = {});

  /// "starts-east-only", or several ids joined by '+'.
  std::string id() const;

  /// Whether it is in Scope::kCommon.
  bool is_common() const;

  /// Whether the two name the same mistakes, in whatever forms.
  bool names_the_same(const Theory& other) const;
};

/// How many theories there is time for. A larger grid gets fewer.
enum class Scope : std::uint8_t {
  kSingleRules,  ///< One mistake in the rules, in its most common form.
  kCommon,       ///< Also pairs in the rules, and one mistake in one of the most common methods.
  kAll,
};

inline constexpr int kMostMistakes = 3;

/// The theories that have `count` mistakes, in the order of the table of mistakes.
std::vector<Theory> theories_of(Part part, int count, Scope scope);

}  // namespace clumsy_crucible
