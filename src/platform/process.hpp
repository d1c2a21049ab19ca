// Running the user's program, so that nothing of it is left behind.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace clumsy_crucible {

using Seconds = std::chrono::duration<double>;

struct Launch {
  /// The program is looked for as a shell would, but no shell reads the words.
  std::vector<std::string> command;
  /// Where it runs.
  std::filesystem::path folder = ".";
  /// Changes to our own environment. An empty value removes the variable.
  std::map<std::string, std::string> environment = {};
  /// Files for the standard streams, which must exist. Without `in`, the input is empty.
  std::optional<std::filesystem::path> in = std::nullopt;
  std::filesystem::path out = {};
  std::filesystem::path error = {};
};

struct ProcessEnd {
  enum class Kind : std::uint8_t {
    kSucceeded,
    kFailed,
    kLacksCommand,  ///< It exited as a shell does when it cannot find a command.
    kNotStarted,
  };
  Kind kind;
  /// Such as "exit code 3", or why it could not be started.
  std::string words;
};

/// A running command. It and all that it started end with this object, or with our program,
/// however that ends. Ctrl-Z stops them together with us.
class Process {
 public:
  explicit Process(const Launch& launch);
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  /// Returns nothing if it still runs after `patience`.
  std::optional<ProcessEnd> wait(std::chrono::milliseconds patience);

  /// Since it started, less any time that it was stopped.
  Seconds elapsed() const { return Clock::now() - began_; }

 private:
  using Clock = std::chrono::steady_clock;
  struct State;

  std::unique_ptr<State> state_;
  Clock::time_point began_ = Clock::now();
};

}  // namespace clumsy_crucible
