#include "support/faulty_solver.hpp"

#include <algorithm>
#include <cstdint>
#include <deque>
#include <iterator>
#include <sstream>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace clumsy_crucible::test {
namespace {

struct Switches {
  std::string_view words;
  bool has(std::string_view word) const { return words.find(word) != std::string_view::npos; }

  // Shapes. Each is right by itself. The default is a heap, a visited set and one cell a move.
  bool odd_ties = has("odd-ties");
  bool goal_first = has("goal-first");
  bool fifo = has("fifo");
  bool recursive = has("recursive");
  bool a_star = has("a-star");
  bool best_cost = has("best-cost") || fifo || recursive;

  // The product's mistakes.
  bool east_only = has("starts-east-only");
  bool south_only = has("starts-south-only");
  bool first_ignores_min = has("first-run-ignores-min");
  bool last_ignores_min = has("last-run-ignores-min");
  bool reverses = has("can-reverse");
  bool forward_only = has("right-and-down-only");
  bool pays_cell_left = has("pays-for-cell-left");
  bool skips_are_free = has("skipped-cells-free");
  bool codes = has("character-codes");
  bool position_key = has("visited-by-position");
  bool key_lacks_run = has("visited-ignores-run");
  bool key_lacks_direction = has("visited-ignores-direction");
  bool marks_when_queued = has("visited-when-queued");
  bool goal_when_queued = has("goal-when-queued");
  bool unordered = has("queue-not-ordered");
  int estimate = has("estimate-too-high") ? 5 : has("estimate-twice") ? 2 : int{a_star};
  /// One cell at a time, these mistakes would do no harm.
  bool whole_runs = has("whole-runs") || marks_when_queued || goal_when_queued || skips_are_free;

  // Bugs with no id.
  bool goal_is_free = has("goal-is-free");
  bool goal_needs_five = has("goal-needs-five");
  bool row_as_column = has("row-as-column");
  bool no_up_to_right = has("no-up-to-right");
  bool never_left = has("never-left");
  bool no_limit_down = has("no-limit-down");
  bool short_across = has("short-across");
  bool long_last_run = has("long-last-run");
  bool counter_not_reset = has("counter-not-reset");
  bool no_return_to_top = has("no-return-to-top");
  bool wraps = has("wraps-round");
  bool key_lacks_sign = has("key-lacks-sign");
  bool glued_key = has("glued-key");
  bool three_bit_key = has("three-bit-key");
  bool eight_bit_cost = has("eight-bit-cost");
  bool never_requeues = has("never-requeues");
  bool marks_ahead = has("marks-ahead");
  long infinity = has("infinity-999") ? 999 : 1L << 30;
};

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
  FaultySolver(const std::string& text, int part, std::string_view faults) : is_{faults} {
    std::istringstream lines(text);
    rows_.assign(std::istream_iterator<std::string>(lines), {});
    if ((part == 2) != is_.has("other-part")) {
      shortest_ = 4 + int{is_.has("min-run-too-long")} - int{is_.has("min-run-too-short")};
      longest_ = 10;
    }
    longest_ += int{is_.has("max-run-too-long")} - int{is_.has("max-run-too-short")};
    if (is_.has("two-too-long")) longest_ += 2;
    if (is_.has("no-max-run")) longest_ = 1000;
  }

  std::optional<long> solve() {
    const long cost = is_.has("counts-start-cell") ? heat(0, 0) : 0;
    const int run = int{is_.has("start-counts-as-step")};
    if (!is_.south_only) go({0, cost, 0, 0, 0, 1, run, false}, 0, 1);
    if (!is_.east_only) go({0, cost, 0, 0, 1, 0, run, false}, 1, 0);
    while (!queue_.empty() && (!answer_ || is_.fifo)) visit(pop());
    if (!answer_) return std::nullopt;
    return *answer_ + int{is_.has("plus-one")};
  }

 private:
  struct Later {
    bool compares_costs_only;
    bool operator()(const Node& a, const Node& b) const {
      return compares_costs_only ? a.priority > b.priority : a.tuple() > b.tuple();
    }
  };

  int height() const { return static_cast<int>(rows_.size()); }
  int width() const { return static_cast<int>(rows_[0].size()); }
  long steps_left(const Node& node) const { return height() + width() - 2 - node.row - node.col; }

  int heat(int row, int col) const {
    if (is_.goal_is_free && row == height() - 1 && col == width() - 1) return 0;
    return rows_[row < 0 ? row + height() : row][col] - (is_.codes ? 0 : '0');
  }

  std::int64_t key(const Node& node) const {
    const std::int64_t place = is_.glued_key ? node.row * (node.col < 10 ? 10 : 100) + node.col
                                             : node.row * std::int64_t{100'000} + node.col;
    int direction = 4 + 3 * node.down + node.right;
    if (is_.key_lacks_sign) direction = int{node.down == 0};
    if (is_.position_key || is_.key_lacks_direction) direction = 0;
    int run = is_.three_bit_key ? node.run & 7 : node.run;
    if (is_.position_key || is_.key_lacks_run) run = 0;
    if (is_.whole_runs && !is_.key_lacks_direction && !is_.goal_needs_five) run = 0;
    const bool is_free = is_.first_ignores_min && !node.has_turned && run > 0;
    return ((place * 8 + direction) * 1024 + run) * 2 + int{is_free};
  }

  bool is_long_enough(const Node& node) const {
    return node.run >= shortest_ || (is_.first_ignores_min && !node.has_turned);
  }

  bool is_goal(const Node& node) const {
    if (steps_left(node) > 0 || (is_.goal_needs_five && node.run < 5)) return false;
    return is_long_enough(node) || is_.last_ignores_min;
  }

  bool may_enter(const Node& node) const {
    if (node.row < (is_.wraps ? -height() : 0) || node.row >= height()) return false;
    if (node.col < 0 || node.col >= width()) return false;
    if (is_.no_return_to_top && node.down < 0 && node.row == 0) return false;
    if (is_.no_limit_down && node.down > 0) return true;
    return node.run <= longest_ - int{is_.short_across && node.down == 0} +
                           int{is_.long_last_run && steps_left(node) == 0};
  }

  bool may_turn(const Node& node, int down, int right) const {
    if (down == -node.down && right == -node.right && !is_.reverses) return false;
    if ((down + right < 0 && is_.forward_only) || (right < 0 && is_.never_left)) return false;
    return is_long_enough(node) && !(is_.no_up_to_right && node.down < 0 && right > 0);
  }

  Node pop() {
    if (!is_.fifo) std::pop_heap(queue_.begin(), queue_.end(), later_);
    const Node node = is_.fifo ? queue_.front() : queue_.back();
    is_.fifo ? queue_.pop_front() : queue_.pop_back();
    return node;
  }

  void visit(const Node& node) {
    const bool is_seen = is_.best_cost ? best_[key(node)] < node.cost && !is_.never_requeues
                                       : !is_.marks_when_queued && !mark(node);
    if (is_seen && !is_.goal_first) return;
    if (is_goal(node)) answer_ = std::min(node.cost, answer_.value_or(node.cost));
    if (is_seen) return;
    for (Node ahead = node; is_.marks_ahead && ahead.run < node.run + shortest_; ++ahead.run) {
      ahead.row += node.down;
      ahead.col += node.right;
      blocked_.insert(key(ahead));
    }
    for (const auto& [down, right] : {std::pair{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
      const bool is_straight = down == node.down && right == node.right;
      if (!is_straight || !is_.whole_runs) go(node, down, right);
    }
  }

  void go(Node node, int down, int right) {
    if (down != node.down || right != node.right) {
      if (!may_turn(node, down, right)) return;
      const int run = is_.counter_not_reset ? node.run - 1 : 0;
      node = {0, node.cost, node.row, node.col, down, right, run, true};
    }
    const long before = node.cost;
    do {
      const Node from = node;
      node.row += down;
      node.col += right;
      ++node.run;
      if (!may_enter(node)) return;
      node.cost = (is_.skips_are_free ? before : node.cost) + cost_of_step(from, node);
      if (is_.eight_bit_cost) node.cost &= 255;
      if (!is_.whole_runs || is_long_enough(node) || is_goal(node)) push(node);
    } while (is_.whole_runs);
  }

  int cost_of_step(const Node& from, const Node& to) const {
    if (is_.row_as_column && to.down == 0) return heat(to.col % height(), to.row % width());
    return is_.pays_cell_left ? heat(from.row, from.col) : heat(to.row, to.col);
  }

  bool mark(const Node& node) { return best_.try_emplace(key(node), node.cost).second; }

  bool lets_in(const Node& node) {
    if (node.cost >= is_.infinity || blocked_.contains(key(node))) return false;
    if (is_.marks_when_queued) return mark(node);
    if (!is_.best_cost || mark(node)) return true;
    long& best = best_[key(node)];
    if (node.cost >= best) return false;
    best = node.cost;
    return !is_.never_requeues;
  }

  void push(Node node) {
    if (is_.goal_when_queued && is_goal(node) && !answer_) answer_ = node.cost;
    if (is_.recursive && answer_ && node.cost + steps_left(node) >= *answer_) return;
    if (!lets_in(node)) return;
    if (is_.recursive) return visit(node);
    node.priority = is_.unordered ? ++pushes_ : node.cost + is_.estimate * steps_left(node);
    queue_.push_back(node);
    if (!is_.fifo) std::push_heap(queue_.begin(), queue_.end(), later_);
  }

  Switches is_;
  Later later_{is_.odd_ties};
  std::vector<std::string> rows_;
  int shortest_ = 1;
  int longest_ = 3;
  std::deque<Node> queue_;
  long pushes_ = 0;
  std::unordered_map<std::int64_t, long> best_;
  std::unordered_set<std::int64_t> blocked_;
  std::optional<long> answer_;
};

}  // namespace

std::optional<long> solve_with_faults(const std::string& text, int part, std::string_view faults) {
  return FaultySolver(text, part, faults).solve();
}

}  // namespace clumsy_crucible::test
