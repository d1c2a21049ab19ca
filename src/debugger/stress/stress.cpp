#include "debugger/stress/stress.hpp"

#include <algorithm>
#include <iterator>

#include "debugger/stress/judge.hpp"
#include "debugger/stress/solver.hpp"
#include "debugger/stress/solver_output.hpp"
#include "solver/puzzle/make_grid.hpp"

namespace clumsy_crucible {
namespace {

using Files = std::vector<InputFile>;

bool are_alike(const Outcome& a, const Outcome& b) {
  return a.ending == b.ending && whole_numbers_in(a) == whole_numbers_in(b) &&
         (a.ending == Ending::kFinished || a.errors == b.errors);
}

/// We cannot see which file a solver opens. So we put our grids in the likely ones, and see whether
/// its answer follows.
class StressTest {
 public:
  StressTest(const std::vector<std::string>& command, const std::optional<InputFile>& input,
             StressOptions options)
      : solver_(command, input), input_(input), options_(std::move(options)) {}

  StressResult run() && try {
    while (!learn()) {
      if (!widen()) return without_answers();
    }
    narrow_down_inputs();
    options_.own_grid = own_grid();
    StressResult result = judge(run_, profile_, options_);
    if (inputs_.size() == 1) result.found_input = name_for_user(inputs_.front().path);
    return result;
  } catch (Refusal& refusal) {
    refusal.outcome = excerpt_of(refusal.outcome);
    refusal.files_written = solver_.files_written();
    throw;
  }

 private:
  std::optional<Grid> own_grid() const {
    if (!inputs_.empty()) return inputs_.front().grid;
    return input_ ? input_->grid : std::nullopt;
  }

  /// The sets of files to try our grids in. Small ones come later: the solver may test itself on
  /// them. Real inputs are replaced at once, since a solver may take minutes on one.
  std::vector<Files> choices_of_inputs() const {
    Files all = input_candidates(solver_.files());
    if (input_) std::erase_if(all, [&](auto& one) { return one.path == real_path(input_->path); });
    Files large;
    std::ranges::copy_if(all, std::back_inserter(large),
                         [](auto& one) { return !is_small(*one.grid); });
    std::vector<Files> choices;
    if (!large.empty()) choices.push_back(large);
    const bool is_told = input_ || solver_.takes_path();
    choices.insert(is_told ? choices.begin() : choices.end(), Files());
    if (all.size() > large.size()) choices.push_back(all);
    return choices;
  }

  void use_inputs(Files files) {
    for (const InputFile& file : inputs_) solver_.restore(file);
    inputs_ = std::move(files);
    solver_.give_grids_in(inputs_);
  }

  bool learn() {
    for (Files& files : choices_of_inputs()) {
      use_inputs(std::move(files));
      options_.own_grid = own_grid();
      profile_ = learn_profile(run_, options_);
      if (!profile_.format.readers.empty()) return true;
      // To explain a refusal, we keep the runs in which it did most.
      if (runs_shown_.empty() || (!output_changes(runs_shown_) && output_changes(profile_.runs))) {
        runs_shown_ = profile_.runs;
      }
    }
    return false;
  }

  /// Copies more, until that makes a difference. False if it never does.
  bool widen() {
    const auto [grid, before] = profile_.runs.front();
    if (before.is_cut_off()) return false;
    const std::size_t candidates = input_candidates(solver_.files()).size();
    options_.on_progress("copying more of your project", -1);
    while (solver_.widen()) {
      if (input_candidates(solver_.files()).size() > candidates ||
          !are_alike(solver_.run(grid, options_.short_timeout()), before)) {
        runs_shown_.clear();
        return true;
      }
    }
    return false;
  }

  /// Finds which one of `inputs_` the solver reads, if any. All get one grid, and then each in turn
  /// gets another, until the answer changes.
  void narrow_down_inputs() {
    if (inputs_.empty()) return;
    const std::array grids = corridor_grids(profile_.sizes.smallest);
    const AnswerReader& reader = profile_.format.readers.front();
    const auto answer_on = [&](const Grid& grid) {
      const Outcome outcome = solver_.run(grid, options_.timeout_for(grid));
      return reader.read(SolverOutput({grid, outcome}, profile_.format.separators),
                         right_answer(grid, reader.part));
    };
    const std::optional<SolverAnswer> before = answer_on(grids[kHeat1]);
    std::vector<Files> choices{{}};
    for (const InputFile& file : inputs_) choices.push_back({file});
    for (const Files& files : choices) {
      solver_.give_grids_in(files);
      if (answer_on(grids[kHeat2]) != before) return use_inputs(files);
    }
    solver_.give_grids_in(inputs_);
  }

  static bool output_changes(const std::vector<Sample>& runs) {
    return runs.size() > 1 && runs[0].outcome.ending == Ending::kFinished &&
           !are_alike(runs[0].outcome, runs[1].outcome);
  }

  /// We found no answer to read, which is usually a refusal. The exception is a solver that times
  /// out on our grids but finishes a single cell: it does read our grids, so it hangs.
  StressResult without_answers() {
    using enum Refusal::Reason;
    const auto& [grid, outcome] = runs_shown_.front();
    const auto finishes = [](const Sample& one) { return one.outcome.ending == Ending::kFinished; };
    if (const auto finished = std::ranges::find_if(runs_shown_, finishes);
        finished != runs_shown_.end()) {
      throw Refusal{output_changes(runs_shown_) ? kNoAnswer : kIgnoresGrid, {}, finished->outcome};
    }
    use_inputs(choices_of_inputs().back());
    const Grid one_cell = make_grid(1, 1, [](Cell) { return 1; });
    if (!outcome.is_cut_off() || solver_.run(one_cell, options_.short_timeout()).is_cut_off()) {
      throw Refusal{kNeverRuns, {}, outcome};
    }
    PartResult result{options_.part.value_or(Part::kOne)};
    result.failure = {
        grid, result.part, "", excerpt_of(outcome), std::nullopt, right_answer(grid, result.part)};
    return {.parts = {result}};
  }

  Solver solver_;
  const RunSolver run_ = [this](const Grid& grid, Seconds timeout) {
    return solver_.run(grid, timeout);
  };
  const std::optional<InputFile>& input_;
  StressOptions options_;
  /// The files that get our grids, besides `input_`.
  Files inputs_;
  SolverProfile profile_;
  std::vector<Sample> runs_shown_;
};

}  // namespace

StressResult stress(const std::vector<std::string>& command, const std::optional<InputFile>& input,
                    StressOptions options) {
  return StressTest(command, input, std::move(options)).run();
}

}  // namespace clumsy_crucible
