#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "clumsy_crucible/grid.hpp"
#include "platform/process.hpp"

namespace clumsy_crucible {

using Seconds = std::chrono::duration<double>;

inline constexpr std::size_t kMostOutputBytes = 4 << 20;

enum class Ending : std::uint8_t { kFinished, kCrashed, kHung, kFlooded };

/// What a solver did with one grid.
struct Outcome {
  Ending ending;
  /// In words, such as "exit code 3".
  std::string crash = {};
  std::string output = {};
  std::string errors = {};
  /// Not counting time stopped by Ctrl-Z.
  Seconds time = {};
  /// It is known not to have read the grid. Only first_run() finds this out.
  bool left_grid_unread = false;
};

/// The user's solver. It runs in the current folder, and all our files are in a temporary one.
class Solver {
 public:
  /// "{}" in `command` stands for the grid's path. Without one the grid is on standard input.
  explicit Solver(std::vector<std::string> command, std::optional<std::string> input = {});
  ~Solver();
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;

  /// Throws std::runtime_error if the command cannot be started.
  Outcome run(const Grid& grid, Seconds timeout) const;

  /// The user's own input, if `input` names a file that holds a grid.
  const std::optional<Grid>& own_grid() const { return own_grid_; }

  /// A file or folder that the scratch copy lacks, in case the solver fails for want of it.
  std::optional<std::string> left_out() const { return std::nullopt; }

 private:
  std::optional<Grid> own_grid_;
  Outcome wait_for(const Process& process, Seconds timeout) const;

  SignalGuard signal_guard_;
  std::vector<std::string> command_;
  std::filesystem::path folder_;
  std::string grid_path_;
  Streams streams_;
};

}  // namespace clumsy_crucible
