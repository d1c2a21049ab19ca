// Running the user's program, so that nothing of it is left behind.
#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>

#include "platform/folders.hpp"

namespace clumsy_crucible {

using Seconds = std::chrono::duration<double>;
using Environment = std::map<std::string, std::string>;

/// On Windows, which ignores their case, the names are in capitals.
Environment our_environment();

struct Launch {
  /// The program is looked for as a shell would, but no shell reads the words.
  std::vector<std::string> command;
  /// Where it runs.
  fs::path folder = ".";
  /// Changes to our own environment. An empty value removes the variable.
  Environment environment = {};
  /// Files for the standard streams, which must exist. Without `in`, the input is empty.
  std::optional<fs::path> in = std::nullopt;
  fs::path out = {};
  fs::path error = {};
};

struct ProcessEnd {
  enum class Kind : std::uint8_t { kSucceeded, kFailed, kNotStarted };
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

  /// Returns nothing if it still runs after `patience`.
  std::optional<ProcessEnd> wait(std::chrono::milliseconds patience);

  /// After it has ended: whether something that it started may still run.
  bool has_survivors() const;

  /// Since it started, less any time that it was stopped.
  Seconds elapsed() const { return Clock::now() - began_; }

 private:
  using Clock = std::chrono::steady_clock;
  struct State;

  std::unique_ptr<State> state_;
  Clock::time_point began_ = Clock::now();
};

/// While one lives, a signal that would end the program, such as Ctrl-C, is only noted. The
/// destructor raises it again, so whatever was made after this guard is cleaned up first.
class SignalGuard {
 public:
  SignalGuard();
  ~SignalGuard();
  SignalGuard(const SignalGuard&) = delete;
  SignalGuard& operator=(const SignalGuard&) = delete;

  static void throw_if_signalled();

 private:
  std::map<int, void (*)(int)> handlers_before_;
};

}  // namespace clumsy_crucible
