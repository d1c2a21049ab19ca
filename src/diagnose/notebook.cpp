#include "diagnose/notebook.hpp"

#include <algorithm>
#include <utility>

#include "clumsy_crucible/solve.hpp"
#include "diagnose/rule_search.hpp"

namespace clumsy_crucible {

Notebook::Notebook(Part of, SizeLimits limits, Ask ask, Pace at)
    : part(of), sizes(limits), pace(at), belief{Rules(of)}, ask_(std::move(ask)) {}

Reply Notebook::answer(const Grid& grid) {
  constexpr std::size_t kMostUnanswered = 30;
  for (const Observation& seen : observations_) {
    if (seen.grid == grid) return seen.answer;
  }
  if (std::count(unanswered_.begin(), unanswered_.end(), grid) > 0) return std::nullopt;
  if (unanswered_.size() == kMostUnanswered || (pace == Pace::kBrief && !findings.empty())) {
    throw NoMoreRuns{};
  }
  const Reply reply = ask_(grid);
  reply ? observations_.push_back({grid, *reply}) : unanswered_.push_back(grid);
  return reply;
}

Surprise Notebook::compare(const Grid& grid, SolverAnswer expected) {
  const Reply reply = answer(grid);
  if (!reply) return Surprise::kNoReply;
  if (*reply == expected) return Surprise::kNone;
  return is_higher(*reply, expected) ? Surprise::kHigher : Surprise::kLower;
}

bool Notebook::report(Finding finding) {
  const Reply reply = answer(finding.grid);
  finding.right = right_answer(finding.grid, part);
  if (!reply || *reply == finding.right) return false;
  finding.answer = *reply;
  findings.push_back(std::move(finding));
  return true;
}

Picture right_route_on(const Grid& grid, Part part, std::string caption) {
  return {std::move(caption), grid,
          best_route(grid, crucible_of(part), corner_to_corner(grid)).value().moves};
}

}  // namespace clumsy_crucible
