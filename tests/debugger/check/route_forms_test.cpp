// The many ways in which solvers print a route.

#include <functional>

#include "clumsy_crucible/solve.hpp"
#include "debugger/check/check.hpp"
#include "show/json.hpp"
#include "show/judgement.hpp"
#include "show/map.hpp"
#include "solver/parse/text.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"

namespace clumsy_crucible::test {
namespace {

constexpr const char* kStairs = "1199\n9119\n9911\n9991\n";
constexpr const char* kTerraces = "11199\n99199\n99111\n99991\n99991\n";

/// The moves that were read, the verdict, and the id of each note. Or else the refusal.
std::string reading_of(const std::string& text, const char* grid_text = kStairs,
                       const CheckOptions& options = {}, Crucible crucible = kPart1) {
  const Grid grid = parse_grid(grid_text).grid;
  try {
    const CheckedRoute checked =
        check_route({grid, crucible, corner_to_corner(grid)}, text, options);
    std::string summary;
    for (const Direction move : checked.moves) summary += arrow(move);
    if (const auto* const illegal = std::get_if<IllegalRoute>(&checked.judgement)) {
      summary += fmt::format(" {}", id_of(illegal->offence));
    } else {
      summary += bad_step(checked.judgement) ? " not-best" : " best";
    }
    for (const RouteNote& note : checked.notes) summary += fmt::format(" {}", id_of(note.kind));
    return summary;
  } catch (const ParseError& error) {
    return fmt::format("{}:{}: {}", error.position().line, error.position().column, error.what());
  }
}

TEST_CASE("a route reads the same however its moves or cells are listed") {
  for (const char* text : {
           ">>vv>>vv",
           "\uFEFF\">>vv>>vv\"\r\n",
           "\u2192\u2192\u2193\u2193\u2192\u2192\u2193\u2193",
           "RRDDRRDD",
           "R2 D2 rr d02",
           "R2 D2 >>vv",
           "R 2\nD 2\nR 2\nD 2\n",
           "2R2D2R2D",
           "2 east, 2 south, 2 east, 2 south",
           "EESSEESS",
           "R -> R -> D -> D -> R -> R -> D -> D",
           "path=>>vv>>vv",
           ">>vv\n>>vv\n",
           "[('R', 2), ('D', 2), ('R', 2), ('D', 2)]",
           "[Right(2), Down(2), Right(2), Down(2)]",
           "[Go{to: East, n: 2}, Go{to: South, n: 2},\n Go{to: East, n: 2}, Go{to: South, n: 2}]",
           "Compiling day17 v0.1.0 (/home/u/day17)\n$ day17 < input > output\n\n>>vv>>vv",
           "[<X.E: 0>, <X.E: 0>, <X.S: 1>, <X.S: 1>, <X.E: 0>, <X.E: 0>, <X.S: 1>, <X.S: 1>]",
           "Day 17\nPart 1: 8\nRoute: e e s s e e s s\nTook 3 s\n",
           "[(0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (2, 3), (2, 4), (3, 4), (4, 4)]",
           "[[0,1],[0,2],[1,2],[2,2],[2,3],[2,4],[3,4],[\n  4,\n  4\n]]",
           "0,0\n0,2\n2,2\n2,4\n4,4\n",
           "0,2 2,2 2,4 4,4",
           "0,0\n\n0,2\n\n2,2\n\n2,4\n\n4,4\n",
           "0 0\n0\t2\n2;2\n\"2\",\"4\"\n4 4\n",
           "```\n[{0 0} {0 2} {2 2} {2 4} {4 4}]\n```\n",
           "(0,0) -> (0,2) -> (2,2) -> (2,4) -> (4,4)",
           "(0,0) \u2192 (0,2) \u2192 (2,2) \u2192 (2,4) \u2192 (4,4)",
           "(0,0) -> (0,2)\n(0,2) -> (2,2)\n(2,2) -> (2,4)\n(2,4) -> (4,4)\n",
           "r0c0 r0c2 r2c2 r2c4 r4c4",
           "<0; 0>\n<0; 2>\n<2; 2>\n<2; 4>\n<4; 4>",
           "{(0, 2): (0, 0), (2, 2): (0, 2), (2, 4): (2, 2), (4, 4): (2, 4)}",
           "0|0|0|0 0|2|0|2 2|2|1|2 2|4|0|2 4|4|1|2",
           "0, 0, 0 -> 0, 2, 2 -> 2, 2, 4 -> 2, 4, 6 -> 4, 4, 8",
           "[0, 2j, (2+2j), (2+4j), (4+4j)]",
           "[[0. 0.]\n [0. 2.]\n [2. 2.]\n [2. 4.]\n [4. 4.]]",
           "[(0, 0), (0, np.int64(2)), (np.int64(2), np.int64(2)), (2, 4), (4, 4)]",
           "Size: 5, 5\nGoal: (4, 4)\n(0, 0)\n(0, 2)\n(2, 2)\n(2, 4)\n(4, 4)\nPart 1: 8 (0.2 ms)",
           "step,row,col,heat\n0,0,0,0\n1,0,2,2\n2,2,2,4\n3,2,4,6\n4,4,4,8\n",
       }) {
    CAPTURE(text);
    CHECK(reading_of(text, kTerraces) == ">>vv>>vv best");
  }
}

TEST_CASE("a route reads the same however it is drawn") {
  for (const char* text : {
           "1>99\n9v>9\n99v>\n999v\n",
           ">v99\n9>v9\n99>v\n9991\n",
           "S>99\n9v>9\n99v>\n999E\n6\n",
           "##99\n9##9\n99##\n999#\n",
           "1*99\r\n9**9\r\n99**\r\n999*",
           "##..\n.##.\n..##\n...#\n",
           "11..\n.11.\n..11\n...1\n",
           "..99\n9..9\n99..\n999.\n",

           "OO--\n-OO-\n--OO\n---O\n",
           "1100\n0110\n0011\n0001\n",
           "1-99\n9|-9\n99|-\n999|\n",
           "\u2588\u258899\n9\u2588\u25889\n99\u2588\u2588\n999\u2588\n",
           "1 \u2192 9 9\n9 \u2193 \u2192 9\n9 9 \u2193 \u2192\n9 9 9 \u2193\n",
           "[1][1] 9  9\n 9 [1][1] 9\n 9  9 [1][1]\n 9  9  9 [1]\n",
           "['1', '>', '9', '9']\n['9', 'v', '>', '9']\n['9', '9', 'v', '>']\n['9', '9', '9', 'v']",
           "\x1b[31m11\x1b[0m99\n9\x1b[31m11\x1b[0m9\n99\x1b[31m11\x1b[0m\n999\x1b[31m1\x1b[0m\n",
           "Grid:\n1199\n9119\n9911\n9991\n\nRoute:\n1>99\n9v>9\n99v>\n999v\n----\nPart 1: 6\n",
       }) {
    CAPTURE(text);
    CHECK(reading_of(text) == ">v>v>v best");
  }
}

TEST_CASE("labels, totals and extra fields are passed over") {
  CHECK(reading_of("route = [(0,0),(0,1),(1,1),(1,2),(2,2),(2,3),(3,3)]\n6\n") == ">v>v>v best");
  CHECK(reading_of("[((0,0),None), ((0,1),(0,1)), ((1,1),(1,0)), ((1,2),(0,1)), ((2,2),(1,0)), "
                   "((2,3),(0,1)), ((3,3),(1,0))]") == ">v>v>v best");
  CHECK(reading_of("[Right, Down, Right, Down, Right, Down]") == ">v>v>v best");
  CHECK(reading_of("(0, 0) - heat=0\n(0, 1) RIGHT heat=1\n(1, 1) DOWN heat=2\n(1, 2) RIGHT heat=3\n"
                   "(2, 2) DOWN heat=4\n(2, 3) RIGHT heat=5\n(3, 3) DOWN heat=6\n") ==
        ">v>v>v best");
}

TEST_CASE("the heat of the start's own state is not taken for the total") {
  CHECK(reading_of("start heat=0\n0,1 0\n1,1 1\n1,2 0\n2,2 1\n2,3 0\n3,3 1\n") == ">v>v>v best");
}

TEST_CASE("a reading that is not the plain one is noted") {
  CHECK(reading_of(">v>v>v 6") == ">v>v>v best number-is-not-count");
  CHECK(reading_of("[(0,1),(1,0),(0,1),(1,0),(0,1),(1,0)]") == ">v>v>v best read-as-vectors");
  CHECK(reading_of("1,1 1,2 2,2 2,3 3,3 3,4 4,4") == ">v>v>v best read-from-one");
  CHECK(reading_of("3,3 2,3 2,2 1,2 1,1 0,1 0,0") == ">v>v>v best read-backwards");

  CHECK(reading_of("[0, 1, 5, 6, 10, 11, 15]") == ">v>v>v best read-as-cell-indexes");
  CHECK(reading_of("{(1,2), (0,0), (3,3), (0,1), (2,3), (1,1), (2,2)}") ==
        ">v>v>v best read-as-cell-set");
  CHECK(reading_of(">>>vvv\n>v>v>v\n") == ">v>v>v best one-of-several-routes");
  CHECK(reading_of("v>v>v>") == "v>v>v> not-best reversed-is-best");
  CHECK(reading_of(">>v>v>v") == ">>v>v leaves-grid first-move-is-extra");
}

TEST_CASE("cells are row,col unless the text, the grid or the user says otherwise") {
  const std::string xy = "[(0,0),(1,0),(1,1),(2,1),(2,2),(3,2),(3,3)]";
  CHECK(reading_of(xy) == "v>v>v> not-best x-y-fits-better");
  CHECK(reading_of(xy, kStairs, {.order = CellOrder::kXY}) == ">v>v>v best");
  CHECK(reading_of(xy, kStairs, {.order = CellOrder::kRowCol}) == "v>v>v> not-best");
  CHECK(reading_of("0,0 2,0 2,1", "111\n991\n") == ">>v best read-as-x-y");

  const char* const corner = "111\n991\n991\n";
  CHECK(reading_of("[Pos { x: 0, y: 0 }, Pos { x: 2, y: 0 }, Pos { x: 2, y: 2 }]", corner) ==
        ">>vv best read-as-x-y");
  CHECK(reading_of("x=0 y=0, x=0 y=2, x=2 y=2", corner) ==
        "vv>> not-best read-as-x-y row-col-fits-better");
  CHECK(reading_of(R"([{"col":0,"heat":0,"row":0},{"col":2,"heat":2,"row":0},)"
                   R"({"col":2,"heat":4,"row":2}])",
                   corner) == ">>vv best");
}

TEST_CASE("the user's order is obeyed, with a note if the text shows the other") {
  const CheckOptions xy{.order = CellOrder::kXY};
  for (const char* text :
       {"0,0 0,1 1,1 1,2 2,2 2,3 3,3\nheat loss: 6", "row,col\n0,0\n0,1\n1,1\n1,2\n2,2\n2,3\n3,3",
        "(0,1) R\n(1,1) D\n(1,2) R\n(2,2) D\n(2,3) R\n(3,3) D"}) {
    CAPTURE(text);
    CHECK(reading_of(text, kStairs, xy) == "v>v>v> not-best text-shows-row-col");
  }
  CHECK(contains(reading_of("0,0 0,2 1,2", "111\n991\n", xy), "the order that you did not choose"));
}

TEST_CASE("no part of a wrong route is passed over to make it right") {
  CHECK(reading_of("0,0 0,1 1,1 2,2 2,3 3,3") == ">v jumps");
  CHECK(reading_of("1,2 2,2 2,3 3,3") == " starts-elsewhere");
  CHECK(reading_of(">v>v>v\n^\n") == ">v>v>v^ reverses");
  CHECK(reading_of("1>99\n9v>9\n99v1\n9991\n") == ">v>v ends-elsewhere");
  CHECK(reading_of("#####\n9919#\n9911#\n9999#\n9999#\n", kTerraces) == ">>>>vvvv run-too-long");
}

TEST_CASE("a route is not repaired, and no fault is made up") {
  const std::string example = to_text(input("example.txt"));
  const auto on_example = [&](const std::string& text) {
    const std::string reading = reading_of(text, example.c_str(), {}, kPart2);
    return is_digit(reading[0]) ? reading : reading.substr(reading.find(' ') + 1);
  };
  const auto map_with = [&](Cell cell, char symbol) {
    std::string map = example;
    for (int col = 1; col <= 12; ++col) map[(col <= 8 ? 0 : 4 * 14) + col] = '>';
    for (int row = 1; row <= 12; ++row) map[row * 14 + (row <= 4 ? 8 : 12)] = 'v';
    map[cell.row * 14 + cell.col] = symbol;
    return map;
  };
  CHECK(on_example("R8 D4 R4 D8 L1") == "ends-elsewhere");
  CHECK_THAT(on_example("R8 D4 R4 D8 then L1"), Catch::StartsWith("1:13: this is not a move"));
  CHECK(on_example("R8 D4 R4 D8\nand at last L4").starts_with("2:1: this is not a move"));
  CHECK(on_example(map_with({8, 12}, 'v')) == "best");
  CHECK(on_example(map_with({8, 12}, '^')).starts_with("1:1: the marks on this drawing"));
  CHECK(on_example(map_with({8, 12}, '<')).starts_with("1:1: the marks on this drawing"));
  CHECK(on_example(map_with({12, 12}, '3')) == "best last-step-added");
  CHECK(on_example("(8, 0) Right\n(8, 4) Down\n(12, 4) Right\n(12, 12) Down") ==
        "best read-as-x-y");
  CHECK(on_example("Right (8, 0)\nDown (8, 4)\nRight (12, 4)\nDown (12, 12)") ==
        "best read-as-x-y");
  CHECK(on_example("(0,0) (8,0) (8,4) (12,4) (12,12)\ncost 94") == "best read-as-x-y");
  CHECK(on_example("col,row\n0,0\n8,0\n8,4\n12,4\n12,12\n") == "best");
  CHECK(on_example("[(0,0),(0,8),(0,4),(4,4),(4,12),(12,12)]") == "reverses");
  CHECK(on_example("0 0\n0 8\n4 8\n4 12\n12 12\n12 25 46 55 94\n") == "best");
  CHECK(on_example("[ [ 0, 0 ], [ 0, 1 ], [ 0, 2 ],\n  ... 22 more items\n]")
            .starts_with("2:3: the output was cut short"));
  CHECK(on_example("Part 1: R8 D4 R4 D8\nPart 2: R9 D4 R3 D8") == "run-too-short");
  CHECK(on_example("Solving...\nR8 D4 R4 D5\nDone.") == "ends-elsewhere");
  // As counts, these run lengths would lead to the goal.
  CHECK(contains(reading_of("(Right, 1) (Right, 2) (Down, 1) (Down, 2)"),
                 "may or may not be their counts"));
  CHECK(on_example("R8 D4 R4 D8\nheat loss: 96") == "best wrong-sum");
  for (const char* other :
       {"heat loss: 94", "Part 1: 102", "24", "total 12 ms", "visited 96", "queue total 44"}) {
    CHECK(on_example(fmt::format("R8 D4 R4 D8\n{}", other)) == "best");
  }
}

TEST_CASE("a total is not blamed if hidden steps could make it up") {
  const Grid grid = parse_grid(kStairs).grid;
  const Problem problem{grid, kPart1, corner_to_corner(grid)};
  const auto is_blamed = [&](const std::string& route, int total) {
    const CheckedRoute checked =
        check_route(problem, fmt::format("{}\nheat loss: {}", route, total));
    REQUIRE(!checked.notes.empty());
    CHECK(id_of(checked.notes.back().kind) == "wrong-sum");
    const bool blames = contains(to_text(checked, problem), "sum is wrong");
    CHECK(to_text(checked.notes.back().kind).starts_with("either") != blames);
    return blames;
  };
  // One step back and on again would lose 8, and leave each of these as it is.
  for (const char* route :
       {"##99\n9##9\n99##\n999#", "1>99\n9v>9\n99v>\n999v",
        "[(1,2), (0,0), (3,3), (0,1), (2,3), (1,1), (2,2)]",
        "{(0,0), (0,1), (1,1), (1,2), (2,2), (2,3), (3,3)}",
        "{(0,0): 'a', (0,1): 'b', (1,1): 'a', (1,2): 'b', (2,2): 'a', (2,3): 'b', (3,3): 'a'}",
        "map[{0 0}:true {0 1}:true {1 1}:true {1 2}:true {2 2}:true {2 3}:true {3 3}:true]"}) {
    CAPTURE(route);
    CHECK(!is_blamed(route, 8));
    CHECK(is_blamed(route, 5));
  }
  for (const char* route : {">v>v>v", "0,0 0,1 1,1 1,2 2,2 2,3 3,3",
                            "{path: [{0 0} {0 1} {1 1} {1 2} {2 2} {2 3} {3 3}]}"}) {
    CAPTURE(route);
    CHECK(is_blamed(route, 8));
  }
}

TEST_CASE("a route past a limit is refused before it is followed") {
  const Grid grid = filled(1, 1'000'001, 1);
  const Problem problem{grid, kPart1, corner_to_corner(grid)};
  std::string counts = "R1000000";
  for (int i = 0; i < 5; ++i) counts += " L1000000 R1000000";
  CHECK_THROWS_WITH(check_route(problem, counts), Catch::Contains("10 million steps"));
  CHECK_THROWS_WITH(check_route(problem, std::string(kMaxRouteSteps + 1, '>')),
                    Catch::Contains("10 million numbers and moves"));
}

TEST_CASE("a back-trace that loops is illegal at its first fault") {
  std::string text;
  for (int i = 0; i < 20'000; ++i) text += "0,0 0,1\n";
  CHECK(reading_of(text).ends_with("><> reverses"));
}

TEST_CASE("text with no route that can be read in full gets a position and a cause") {
  const std::vector<std::pair<const char*, const char*>> refusals{
      {"R2\nD2 X", "2:4: this is not a move"},
      {"R1 bas R1 D1", "1:4: this is not a move"},
      {"R1 D99999999999", "1:5: this is not a move"},
      {">v>v>v U", "1:8: this move is not spelled like"},
      {"^<^<^<", "1:1: this leads to the goal only if it is mirrored"},
      {"0,0 1,0 1,-1 2,-1 2,-2 3,-2 3,-3", "1:1: this leads to the goal only if it is mirrored"},
      {"0,0 1,0 1,-1 2,-1 2,-2", "1:1: these pairs leave the grid, and may be mirrored"},
      {"(1,0) (0,-1) (1,0) (0,-1)", "1:2: these pairs leave the grid, and may be mirrored"},
      {"0,0 0,1 1,1 1,3 2,3 3,3", "1:1: this leaves out the cells between 1,1 and 1,3"},
      {"Down to 1\nRight to 3\nDown to 2",
       "1:1: the numbers among these moves are not their counts"},
      {"0 0 0 1 1 1 1 2 2 2 2 3 3 3", "1:1: "},
      {"[V2 0 0,V2 0 1,V2 1 1,V2 1 2,V2 2 2,V2 2 3,V2 3 3]", "1:"},
      {"right 3\nleft 1", "1:1: "},
      {"[(Down, 1), (Right, 1), (Right, 2)]", "1:3: "},
      {"[0, 12, 0, 12, 0, 12, 15]", "1:2: these cells do not join"},
      {"Counter({'>': 3, 'v': 3})", "1:11: this may only count the moves"},
      {"R2 D30", "1:1: this would go on for long after it has left"},
      {"R1 R1 L1 R1 L1 R1", "1:1: this does not lead to the goal"},
      {"0,0 0,1 1,1 1,2 2,2 2,3 3,3 9,9", "1:1: these cells do not join"},
      {"{(0,1): (0,0), (1,0): (0,0), (1,1): (0,1), (2,0): (1,0), (3,3): (2,3)}",
       "1:3: these cells do not join"},
      {"(0,0) (0,1) (1,1) (1,2) (2) (2,3) (3,3)", "1:26: this may be a part"},
      {"(0,0) (0,1) ... (2,3) (3,3)", "1:13: the output was cut short"},
      {"##99\n9#19\n99##\n999#\n", "1:1: the marks on this drawing do not form"},
      {"1>>99\n99v99\n99v>>\n9999v\n", "1:1: no route was found here, and no drawing of 4x4"},
      {">v<<\n^>v<\n^^>v\n>>^<\n", "1:1: the marks on this drawing do not form"},
      {"1199 1>99\n9119 9v>9\n9911 99v>\n9991 999v\n", "1:1: no route was found"},
      {"", "1:1: this is empty"},
      {"6", "1:1: no route was found"},
      {kStairs, "1:1: no route was found"},
      {"Part 1: 102\nPart 2: 94\n", "1:1: no route was found"},
      {"No route, see the log", "1:1: no route was found"},
      {"Start (0, 0), goal (3, 3)", "1:1: no route was found"},
  };
  for (const auto& [text, beginning] : refusals) {
    CAPTURE(text);
    CHECK_THAT(reading_of(text), Catch::StartsWith(beginning) && Catch::Contains("list of cells"));
  }
}

/// Prints one state of a route: its step's number, the cell entered, and the move that entered it.
using StatePrinter = std::function<std::string(int, Cell, Direction)>;

TEST_CASE("any route is read back from a list of its states") {
  constexpr std::array kNames{"RIGHT", "DOWN", "LEFT", "UP"};
  const std::vector<StatePrinter> printers{
      [](int, Cell at, Direction) { return fmt::format("({}, {}), ", at.row, at.col); },
      [](int, Cell at, Direction) { return fmt::format("{} {}\n", at.row, at.col); },
      [](int step, Cell at, Direction) {
        return fmt::format("{},{}{}", at.row, at.col, step % 4 == 0 ? '\n' : ' ');
      },
      [](int step, Cell at, Direction move) {
        return fmt::format("step {}: {} to [{:3}, {:3}]\n", step, arrow(move), at.row, at.col);
      },
      [&](int step, Cell at, Direction move) {
        return fmt::format("State(x={}, y={}, dir=<Dir.{}: {}>, n={}), ", at.col, at.row,
                           kNames[ordinal(move)], ordinal(move), step % 3);
      },
  };
  Random random(21);
  for (int i = 0; i < 150; ++i) {
    const Grid grid = random.grid_up_to(14);
    const Problem problem = random.problem(grid);
    const std::optional route = best_route(grid, problem.crucible, problem.trip);
    if (!route || route->moves.size() < 3) continue;
    for (const StatePrinter& print : printers) {
      std::string text = "Day 17, part 2\n";
      Cell at = problem.trip.from;
      for (int step = 0; const Direction move : route->moves) {
        text += print(++step, at = moved(at, move), move);
      }
      text += fmt::format("\nHeat loss: {}\nTook 12 ms\n", route->heat_loss);
      INFO(describe(problem) << text);
      REQUIRE(!bad_step(check_route(problem, text).judgement));
    }
  }
}

TEST_CASE("our own maps and JSON are read back as best routes") {
  Random random(22);
  for (int i = 0; i < 120; ++i) {
    const Grid grid = random.grid_up_to(i % 10 == 0 ? 60 : 12);
    const Problem problem = random.problem(grid);
    Report report{grid, problem.trip, {}};
    for (const Crucible crucible : {kPart1, problem.crucible}) {
      report.answers.push_back({Part::kOne, crucible, best_route(grid, crucible, problem.trip)});
    }
    if (!report.answers.back().route || problem.trip.from == problem.trip.to) continue;
    const std::vector<Direction>& moves = report.answers.back().route->moves;
    const std::string drawn = draw(grid, problem.trip.from, moves);
    const bool is_drawn_over =
        std::ranges::count_if(drawn, [](char c) { return c > '9'; }) < std::ssize(moves) ||
        !is_digit(drawn[grid.index(problem.trip.from) + problem.trip.from.row]);
    for (const std::string& text :
         {to_json(report), to_map(report, {}), to_map(report, {.has_colour = true})}) {
      INFO(describe(problem) << text);
      try {
        const CheckedRoute checked = check_route(problem, text);
        CHECK(!bad_step(checked.judgement));
      } catch (const ParseError& error) {
        // A route that enters a cell twice has fewer arrows than moves, and may be refused.
        INFO(error.what());
        CHECK(is_drawn_over);
      }
    }
  }
}

}  // namespace
}  // namespace clumsy_crucible::test
