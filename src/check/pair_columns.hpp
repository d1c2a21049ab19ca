// Finds the columns of number pairs in a list, without knowing how the list is punctuated.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "check/route_lists.hpp"

namespace clumsy_crucible {

/// The most numbers in one record of a list.
inline constexpr int kMostFields = 16;

/// Tries every way to cut the text into records, so the same column may come several times.
void for_each_pair_column(Tokens tokens, const std::function<void(Column)>& use);

/// The word before a number, which may be the name of its field.
std::string_view name_of(Tokens tokens, const Token* number);
std::optional<Axis> named_axis(Tokens tokens, const Token* number);

/// The words and punctuation between a pair's two numbers.
std::string joint_of(Entry pair);

}  // namespace clumsy_crucible
