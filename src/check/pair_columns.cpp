#include "check/pair_columns.hpp"

#include <map>
#include <utility>

namespace clumsy_crucible {
namespace {

constexpr int kDeepestRecord = 6;

/// How to cut the text into the records of a list.
struct Records {
  enum class Kind : std::uint8_t {
    kBrackets,       ///< Each pair of brackets at `depth`.
    kPairs,          ///< Each two numbers that are joined alike, as in "0,0 0,1".
    kLines,          ///< Each line.
    kLabelledLines,  ///< Each line, with one list for each way that lines are written.
    kSpaced,         ///< "0,0,0 0,1,1"
    kSeparated,      ///< "0 0 0; 0 1 1", "0 0 0 -> 0 1 1" or "{(0,1): (0,0), (0,2): (0,1)}"
  } kind;
  int depth = 0;

  bool ends_at(const Token& token) const {
    if (kind == Kind::kBrackets) return token.depth < depth;
    const bool ends_line = token.kind == Token::Kind::kLineEnd;
    if (kind == Kind::kPairs) return ends_line && token.depth == 0;
    if (kind == Kind::kSpaced) return ends_line || token.follows_space;
    const std::string_view text = token.text;
    return ends_line ||
           (kind == Kind::kSeparated && ((text == "," && token.depth == 1) || text == ";" ||
                                         text == "|" || text == "->" || text == "=>"));
  }
};

/// The number that makes a cell with `first`: the next one, unless names say otherwise.
const Token* partner_of(Tokens tokens, const Token* first, Records records) {
  const std::optional<Axis> axis = named_axis(tokens, first);
  int fields = 0;
  for (const Token* token = first + 1; token < tokens.data() + tokens.size(); ++token) {
    const bool leaves_pair = records.kind == Records::Kind::kPairs && token->depth != first->depth;
    const bool passes_move = !axis && token->kind == Token::Kind::kMoves;
    if (records.ends_at(*token) || leaves_pair || passes_move || fields > kMostFields) break;
    if (!is_number(*token)) continue;
    if (!axis) return token;
    if (const auto next = named_axis(tokens, token)) return next != axis ? token : nullptr;
    ++fields;
  }
  return nullptr;
}

/// Pairs are in one column if they are the same field of their records.
std::vector<std::vector<Entry>> columns_of(Tokens tokens, Records records) {
  std::map<std::pair<int, std::string>, std::vector<Entry>> columns;
  const bool compares_text =
      records.kind == Records::Kind::kPairs || records.kind == Records::Kind::kLabelledLines;
  std::string label;
  int field = 0;
  for (const Token& token : tokens) {
    if (records.ends_at(token)) {
      label.clear();
      field = 0;
    }
    const bool is_label = token.kind == Token::Kind::kWord && field == 0;
    if (is_label && records.kind == Records::Kind::kLabelledLines) label += token.text;
    if (!is_number(token) || field == kMostFields) continue;
    if (const Entry pair{&token, partner_of(tokens, &token, records)}; pair.last) {
      std::vector<Entry>& column = columns[{field, compares_text ? label + joint_of(pair) : ""}];
      if (column.empty() || column.back().last < &token) column.push_back(pair);
    }
    if (records.kind != Records::Kind::kPairs) ++field;
  }
  std::vector<std::vector<Entry>> all;
  all.reserve(columns.size());
  for (auto& [place, column] : columns) all.push_back(std::move(column));
  return all;
}

}  // namespace

void for_each_pair_column(Tokens tokens, const std::function<void(Column)>& use) {
  std::vector<Records> ways;
  for (int depth = kDeepestRecord; depth > 0; --depth) {
    ways.push_back({Records::Kind::kBrackets, depth});
  }
  using Kind = Records::Kind;
  for (const Kind kind :
       {Kind::kPairs, Kind::kLines, Kind::kLabelledLines, Kind::kSpaced, Kind::kSeparated}) {
    ways.push_back({kind});
  }
  for (const Records records : ways) {
    for (const Column column : columns_of(tokens, records)) use(column);
  }
}

std::string_view name_of(Tokens tokens, const Token* number) {
  const Token* name = number;
  while (name > tokens.data() && (--name)->kind == Token::Kind::kPunctuation) continue;
  return name->text;
}

std::optional<Axis> named_axis(Tokens tokens, const Token* number) {
  return axis_named(name_of(tokens, number));
}

std::string joint_of(Entry pair) {
  std::string joint;
  for (const Token* token = pair.first + 1; token < pair.last; ++token) {
    if (token->kind == Token::Kind::kPunctuation) joint += token->text;
  }
  return joint + gap_between(pair.first, pair.last).words;
}

}  // namespace clumsy_crucible
