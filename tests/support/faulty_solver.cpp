#include "support/faulty_solver.hpp"

#include <functional>
#include <iterator>
#include <queue>
#include <set>
#include <sstream>
#include <tuple>
#include <vector>

namespace clumsy_crucible::test {
namespace {

struct Node {
  long cost;
  int row;
  int col;
  int down;
  int right;
  int run;
  bool has_turned;

  auto tuple() const { return std::tie(cost, row, col, down, right, run, has_turned); }
  bool operator>(const Node& other) const { return tuple() > other.tuple(); }
};

class FaultySolver {
 public:
  FaultySolver(const std::string& text, int part, std::string_view faults) : faults_(faults) {
    std::istringstream lines(text);
    rows_.assign(std::istream_iterator<std::string>(lines), {});
    if ((part == 2) != has("other-part")) {
      shortest_ = 4 + int{has("min-run-too-long")} - int{has("min-run-too-short")};
      longest_ = 10;
    }
    longest_ += int{has("max-run-too-long")} - int{has("max-run-too-short")};
  }

  std::optional<long> solve() {
    const long cost = has("counts-start-cell") ? heat(0, 0) : 0;
    const int run = int{has("start-counts-as-step")};
    if (!has("starts-south-only")) expand({cost, 0, 0, 0, 1, run, false});
    if (!has("starts-east-only")) expand({cost, 0, 0, 1, 0, run, false});
    std::set<std::array<int, 5>> seen;
    while (!heap_.empty()) {
      const Node node = heap_.top();
      heap_.pop();
      if (!seen.insert(key(node)).second) continue;
      const bool is_goal =
          node.row + 1 == std::ssize(rows_) && node.col + 1 == std::ssize(rows_[0]);
      if (is_goal && (is_long_enough(node) || has("last-run-ignores-min"))) return node.cost;
      expand(node);
    }
    return std::nullopt;
  }

 private:
  bool has(std::string_view fault) const { return faults_.find(fault) != std::string_view::npos; }
  int heat(int row, int col) const { return rows_[row][col] - (has("character-codes") ? 0 : '0'); }

  std::array<int, 5> key(const Node& node) const {
    if (has("visited-by-position")) return {node.row, node.col};
    return {node.row, node.col, node.down, node.right, has("visited-ignores-run") ? 0 : node.run};
  }

  bool is_long_enough(const Node& node) const {
    return node.run >= shortest_ ||
           (has("first-run-ignores-min") && !node.has_turned && node.run > 0);
  }

  void expand(const Node& node) {
    for (const auto& [down, right] : {std::pair{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
      const int row = node.row + down;
      const int col = node.col + right;
      const bool is_straight = down == node.down && right == node.right;
      if (row < 0 || col < 0 || row >= std::ssize(rows_) || col >= std::ssize(rows_[0])) continue;
      if (down == -node.down && right == -node.right && !has("can-reverse")) continue;
      if (down + right < 0 && has("right-and-down-only")) continue;
      if (is_straight ? node.run >= longest_ : !is_long_enough(node)) continue;
      heap_.push({node.cost + heat(row, col), row, col, down, right, is_straight ? node.run + 1 : 1,
                  node.has_turned || !is_straight});
    }
  }

  std::string_view faults_;
  std::vector<std::string> rows_;
  int shortest_ = 1;
  int longest_ = 3;
  std::priority_queue<Node, std::vector<Node>, std::greater<>> heap_;
};

}  // namespace

std::optional<long> solve_with_faults(const std::string& text, int part, std::string_view faults) {
  return FaultySolver(text, part, faults).solve();
}

}  // namespace clumsy_crucible::test
