#pragma once

#include <array>

#include "debugger/stress/input_file.hpp"
#include "debugger/stress/result.hpp"
#include "debugger/stress/scratch_copy.hpp"
#include "platform/blocking_proxy.hpp"
#include "platform/process.hpp"

namespace clumsy_crucible {

/// The user's solver, in a throwaway place.
class Solver {
 public:
  /// "{}" in `command` stands for the grid's path. Without one the grid is on standard input.
  Solver(std::vector<std::string> command, const std::optional<InputFile>& input);

  /// Throws Refusal if the solver does harm, and std::runtime_error if it cannot be started.
  Outcome run(const Grid& grid, Seconds timeout);

  /// From now on our grids also replace the copies of these files. Earlier ones keep their last
  /// grid.
  void give_grids_in(std::vector<InputFile> files) { inputs_ = std::move(files); }
  void restore(const InputFile& file) { copy_.write(real_path(file.path), file.text); }
  bool takes_path() const;

  /// Copies more of the folders around the project, or of the home folder. False if there are no
  /// more.
  bool widen();

  /// The user's files that the copy has.
  const std::vector<fs::path>& files() const { return copy_.files(); }
  /// What the solver wrote there, as the user would name it.
  std::vector<std::string> files_written() const;

 private:
  void prepare_launch();
  fs::path file_for(const char* stream, std::size_t slot) const;
  std::size_t bytes_printed(std::size_t slot) const;
  void forget_ended_runs();
  Outcome run_process(Seconds timeout, std::optional<std::size_t> files_in_copy);
  /// Throws if it could not be started, or ran out of room.
  void require_own_failure(const ProcessEnd& end, std::string_view errors) const;
  void require_project_unchanged(const FileStamps& before) const;

  SignalGuard signal_guard_;
  TemporaryFolder folder_;
  BlockingProxy proxy_;
  std::vector<std::string> command_;
  ScratchCopy copy_{folder_};
  /// The file for "{}" and for standard input.
  InputFile main_input_;
  std::vector<InputFile> inputs_;
  Launch launch_;
  /// The first run after the copy has grown may build the solver, and is watched for harm.
  bool is_first_run_ = true;
  /// Whether the latest run failed.
  bool has_failed_ = false;
  std::set<fs::path> written_;
  /// Earlier runs that left something running, which may be a build daemon. Each has its own files
  /// for output. When there is no room here, what a run leaves is ended at once.
  std::array<std::unique_ptr<Process>, 3> left_running_;
};

}  // namespace clumsy_crucible
