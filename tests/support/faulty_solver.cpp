#include "support/faulty_solver.hpp"

#include <algorithm>
#include <iterator>
#include <set>
#include <sstream>
#include <tuple>
#include <vector>

namespace clumsy_crucible::test {
namespace {

struct Node {
  long priority;
  long cost;
  int row;
  int col;
  int down;
  int right;
  int run;
  bool has_turned;

  auto tuple() const { return std::tie(priority, cost, row, col, down, right, run, has_turned); }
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
    if (has("no-max-run")) longest_ = 1000;
  }

  std::optional<long> solve() {
    const long cost = has("counts-start-cell") ? heat(0, 0) : 0;
    const int run = int{has("start-counts-as-step")};
    if (!has("starts-south-only")) go({0, cost, 0, 0, 0, 1, run, false}, 0, 1);
    if (!has("starts-east-only")) go({0, cost, 0, 0, 1, 0, run, false}, 1, 0);
    while (!heap_.empty() && !answer_) {
      std::pop_heap(heap_.begin(), heap_.end(), later_);
      const Node node = heap_.back();
      heap_.pop_back();
      if (has("goal-first") && is_goal(node)) answer_ = node.cost;
      if (!marks_when_queued_ && !seen_.insert(key(node)).second) continue;
      if (is_goal(node)) answer_ = node.cost;
      for (const auto& [down, right] : {std::pair{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
        const bool is_straight = down == node.down && right == node.right;
        if (!is_straight || !takes_whole_runs_) go(node, down, right);
      }
    }
    if (!answer_) return std::nullopt;
    return *answer_ + int{has("plus-one")};
  }

 private:
  struct Later {
    bool compares_costs_only;
    bool operator()(const Node& a, const Node& b) const {
      return compares_costs_only ? a.priority > b.priority : a.tuple() > b.tuple();
    }
  };

  bool has(std::string_view fault) const { return faults_.find(fault) != std::string_view::npos; }
  int heat(int row, int col) const { return rows_[row][col] - (has("character-codes") ? 0 : '0'); }

  long steps_left(const Node& node) const {
    return static_cast<long>(rows_.size() + rows_[0].size()) - 2 - node.row - node.col;
  }

  std::array<int, 5> key(const Node& node) const {
    if (has("visited-by-position")) return {node.row, node.col};
    if (has("visited-ignores-direction")) return {node.row, node.col, node.run};
    const bool has_run = !takes_whole_runs_ && !has("visited-ignores-run");
    return {node.row, node.col, node.down, node.right, has_run ? node.run : 0};
  }

  bool is_long_enough(const Node& node) const {
    return node.run >= shortest_ || (has("first-run-ignores-min") && !node.has_turned);
  }

  bool is_goal(const Node& node) const {
    if (steps_left(node) > 0 || (has("goal-needs-five") && node.run < 5)) return false;
    return is_long_enough(node) || has("last-run-ignores-min");
  }

  void go(Node node, int down, int right) {
    if (down == -node.down && right == -node.right && !has("can-reverse")) return;
    if (down + right < 0 && has("right-and-down-only")) return;
    if (down != node.down || right != node.right) {
      if (!is_long_enough(node)) return;
      node = {0, node.cost, node.row, node.col, down, right, 0, true};
    }
    do {
      const int row = node.row + down;
      const int col = node.col + right;
      if (row < 0 || col < 0 || row >= std::ssize(rows_) || col >= std::ssize(rows_[0])) return;
      if (node.run++ >= longest_) return;
      node.cost += has("pays-for-cell-left") ? heat(node.row, node.col) : heat(row, col);
      node.row = row;
      node.col = col;
      if (!takes_whole_runs_ || is_long_enough(node) || is_goal(node)) push(node);
    } while (takes_whole_runs_);
  }

  void push(Node node) {
    if (has("goal-when-queued") && is_goal(node) && !answer_) answer_ = node.cost;
    if (marks_when_queued_ && !seen_.insert(key(node)).second) return;
    node.priority = node.cost + (has("estimate-too-high") ? 5 * steps_left(node) : 0);
    if (has("queue-not-ordered")) node.priority = ++pushes_;
    heap_.push_back(node);
    std::push_heap(heap_.begin(), heap_.end(), later_);
  }

  std::string_view faults_;
  bool marks_when_queued_ = has("visited-when-queued");
  /// One cell at a time, these two mistakes would do no harm.
  bool takes_whole_runs_ = marks_when_queued_ || has("goal-when-queued");
  Later later_{has("odd-ties")};
  std::vector<std::string> rows_;
  int shortest_ = 1;
  int longest_ = 3;
  std::vector<Node> heap_;
  long pushes_ = 0;
  std::set<std::array<int, 5>> seen_;
  std::optional<long> answer_;
};

}  // namespace

std::optional<long> solve_with_faults(const std::string& text, int part, std::string_view faults) {
  return FaultySolver(text, part, faults).solve();
}

}  // namespace clumsy_crucible::test
