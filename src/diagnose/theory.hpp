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

/// One guess at a solver: some mistakes, made in a program that is otherwise right.
struct Theory {
  std::vector<MistakeForm> mistakes;
  /// The right method that the mistakes were made in.
  Method base;
  Model model;

  Theory(Part part, std::vector<MistakeForm> made, Method in = {});

  /// "starts-east-only", or several ids joined by '+'.
  std::string id() const;

  /// Whether the two name the same mistakes, in whatever forms.
  bool names_the_same(const Theory& other) const;
};

/// Every theory with one mistake, or with two in the rules, in the order of the table of mistakes.
/// A mistake in the search is made in each of the usual ways to write one.
std::vector<Theory> theories_of(Part part, int mistakes);

}  // namespace clumsy_crucible
