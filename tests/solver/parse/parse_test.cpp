#include "clumsy_crucible/parse.hpp"

#include "solver/parse/rows.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"

namespace clumsy_crucible::test {
namespace {

using namespace std::string_literals;

/// "LINE:COLUMN: message", or "accepted".
std::string refusal_of(const std::string& text) {
  try {
    parse_grid(text);
    return "accepted";
  } catch (const ParseError& error) {
    return fmt::format("{}:{}: {}", error.position().line, error.position().column, error.what());
  }
}

TEST_CASE("a grid as people save it reads like the clean one") {
  const Grid clean(3, 4, {1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 1, 2});
  for (const char* text : {
           "1234\n5678\n9012\n",
           "1234\n5678\n9012",
           "1234\r\n5678\r\n9012\r\n",
           "1234\r5678\r9012\r",
           "1234\r\n5678\n9012\r",
           "\uFEFF1234\n5678\n9012\n",
           "\n \n1234\n5678\n9012\n\n\t\n",
           "  1234 \n\t5678\t\n 9012\u00A0\n",
           "1 2 3 4\n5 6 7 8\n9 0 1 2\n",
           "1\t2\t3\t4\n5\t6\t7\t8\n9\t0\t1\t2\n",
           "1,2,3,4,,\n5, 6, 7, 8\n9;0;1;2\n",
           "```text\n1234\n5678\n9012\n```\n",
       }) {
    CAPTURE(text);
    const ParsedGrid parsed = parse_grid(text);
    CHECK(parsed.grid == clean);
    CHECK(parsed.notes.empty());
  }
}

TEST_CASE("a skipped title, comment or blank line gets one note") {
  const auto note_for = [](const char* text) {
    const ParsedGrid parsed = parse_grid(text);
    CHECK(to_text(parsed.grid) == "12345\n67890\n13579\n");
    REQUIRE(parsed.notes.size() == 1);
    return fmt::format("{}: {}", parsed.notes[0].line, parsed.notes[0].message);
  };
  const std::string title = "1: skipped a title above the grid";
  CHECK(note_for("--- Day 17: my input ---\n12345\n67890\n13579\n") == title);
  CHECK(note_for("# 2023\n// saved today\n12345\n67890\n13579\n") == title);
  CHECK(note_for("12345\n\n67890\n\n13579\n") == "2: skipped a blank line between rows");
  const std::string comment = "5: skipped a comment below the grid";
  CHECK(note_for("12345\n67890\n13579\n\nexpected: 6\n") == comment);
  CHECK(note_for("12345\n67890\n13579\n\nPart 1: 102\nPart 2: 94") == comment);
  CHECK(note_for("```\n12345\n67890\n13579\n# 102 94\n```\nthe end\n") == comment);
}

TEST_CASE("an error gives the line, the column and the cause") {
  struct Case {
    std::string text;
    const char* beginning;
  };
  for (const Case& bad : std::initializer_list<Case>{
           {"", "1:1: the input is empty"},
           {" \n\n", "1:1: the input is empty"},
           {"hello there\n", "1:1: there is text here but no row"},
           {"1234\n56x8\n", "2:3: 'x' is not a digit"},
           {"1234\n56:8\n", "2:3: ':' is not a digit"},
           {"1234\n56/8\n", "2:3: '/' is not a digit"},
           {"12O4\n5678\n", "1:3: 'O' is not a digit"},
           {"\uFEFF12O4\r\n5678\r\n", "1:3: 'O' is not a digit"},
           {"IOSB\n5678\n", "1:1: 'I' is not a digit"},
           {"row 123456789\n123456789\n", "1:1: 'r' is not a digit"},
           {"1234\n5\x1b"s + "78\n", "2:2: a control character (0x1B)"},
           {"1234\n5678\nsecond\n9012\n", "3:1: this text is between two rows"},
           {"1234\n5678\n6\n-\n", "3:1: this line could be an answer or a damaged row"},
           {"1234\n5678\n\n102\n94\n", "4:1: this line could be an answer or a damaged row"},
           {"12\n34\n56\n\n11\n", "5:1: this line could be an answer or the last row"},
           {"123456\n123456\n12 timed out\n", "3:4: 't' is not a digit; fix it if this line is"},
           {"1234\n5678\n9172 # last\n", "3:6: '#' is not a digit; keep only the digits"},
           {"input: 1174\n5678\n", "1:1: 'i' is not a digit; keep only the digits"},
           {"[\"1199\",\n \"9119\"]\n", "1:2: these digits are in quotes or brackets"},
           {"rows = \"\"\"1179\n9119\n\"\"\"\n", "1:10: these digits are in quotes or brackets"},
           {"g = `\n1199\n9119`;\n", "3:5: these digits are in quotes or brackets"},
           {"let g = \"1199\\n9119\";", "1:9: these digits are in quotes or brackets"},
           {"[[1, 1, 9],\n [9, 1, 1]]\n", "1:2: these digits are in quotes or brackets"},
           {"1234\n567\n9012\n", "2:4: this row has 3 digits where others have 4"},
           {"1234\n56789\n9012\n", "2:5: this row has 5 digits where others have 4"},
           {"141\n12345\n67890\n", "1:4: this row has 3 digits where others have 5"},
           {"10 11\n12 13\n", "1:1: these digits could be one number"},
           {"1,,2\n3,4\n", "1:3: a cell is empty"},
           {"1 2\n34\n", "2:1: some rows separate their digits"},
           {"```\n12\n```\n34\n", "3:1: this text is between two rows"},
           {"\xFF\xFE"s + "1\0"s + "2\0"s, "1:1: this is UTF-16"},
           {"1\0"s + "2\0"s, "1:1: this is UTF-16"},
           {"PK\3\4\0\0"s, "1:5: this is a binary file"},
           {"\0GITCRYPT\0\x9C\n12\n"s, "1:1: this file is still encrypted by git-crypt"},
           {"version https://git-lfs.github.com/spec/v1\noid sha256:4d7a214614\nsize 20022\n",
            "1:1: this is a Git LFS pointer"},
           {"\xEF\xBB\xBFversion https://git-lfs.github.com/spec/v1\r\n",
            "1:1: this is a Git LFS pointer"},
           {"Puzzle inputs differ by user\n", "1:1: this is a failed download"},
           {"404 Not Found\n", "1:1: this is a failed download"},
           {"<!DOCTYPE html>\n<p>\n17\n", "1:1: this is a failed download"},
       }) {
    const std::string refusal = refusal_of(bad.text);
    CAPTURE(bad.text, refusal);
    CHECK(refusal.starts_with(bad.beginning));
  }
}

TEST_CASE("one damaged character is never passed over") {
  const std::string clean = to_text(Random(2).grid(4, 37));
  for (std::size_t at = 0; at < clean.size(); ++at) {
    if (clean[at] == '\n') continue;
    for (const char* damage : {"", "x", "#", ".", "-", " ", ",", "\u00E9", "\n"}) {
      const std::string text = std::string(clean).replace(at, 1, damage);
      CAPTURE(text);
      REQUIRE(refusal_of(text) != "accepted");
    }
  }
}

TEST_CASE("a file that is parsed where it lies gives the parser's grid, or is left alone") {
  Random random(20);
  int taken = 0;
  for (int i = 0; i < 4000; ++i) {
    std::string text;
    for (const char c : to_text(random.grid_up_to(i % 10 == 0 ? 40 : 4))) {
      text += c == '\n' && i % 3 == 0 ? "\r\n" : std::string(1, c);
    }
    if (i % 2 == 0)
      text[random.between(0, static_cast<int>(text.size()) - 1)] = "\n\r5 :/"[i / 6 % 6];
    CAPTURE(text);
    std::vector<std::uint8_t> file(text.begin(), text.end());
    if (const std::optional<Grid> grid = take_clean_grid(file)) {
      const ParsedGrid parsed = parse_grid(text);
      REQUIRE((*grid == parsed.grid && parsed.notes.empty()));
      ++taken;
    } else {
      REQUIRE(i % 2 == 0);
      REQUIRE(std::string(file.begin(), file.end()) == text);
    }
  }
  CHECK(taken < 3000);
}

TEST_CASE("a grid that is still arriving is not refused, wherever it is cut") {
  for (const std::size_t width : {1'000U, 3'000'000U}) {
    std::string text = "My input\r\n";
    while (text.size() < 4 * kMostTextWithNoRow) text += std::string(width, '7') + "\r\n";
    for (const std::size_t missing : {0U, 1U, 2U, 500U}) {
      CHECK_NOTHROW(require_grid_so_far(std::string_view(text).substr(0, text.size() - missing)));
    }
  }
}

TEST_CASE("an error does not echo a huge line") {
  const std::string refusal = refusal_of("123\n1" + std::string(100'000, 'x'));
  CHECK(refusal.starts_with("2:2: "));
  CHECK(refusal.size() < 200);
}

TEST_CASE("the limit is exactly 100 million cells", "[unsanitized]") {
  const std::string row = std::string(10'000, '1') + '\n';
  std::string text;
  for (int i = 0; i < 10'000; ++i) text += row;
  CHECK(refusal_of(text) == "accepted");
  CHECK(refusal_of(text + row).starts_with("10001:1: the grid is over the limit of 100 million"));
}

TEST_CASE("any rectangle survives being written and read") {
  Random random(1);
  for (int i = 0; i < 300; ++i) {
    const Grid grid = random.grid_up_to(i < 100 ? 3 : 70);
    REQUIRE(parse_grid(to_text(grid)).grid == grid);
  }
}

}  // namespace
}  // namespace clumsy_crucible::test
