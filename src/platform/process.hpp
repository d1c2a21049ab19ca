// Running a stranger's program, so that nothing of it is left behind.
#pragma once

#include <sys/types.h>

#include <array>
#include <csignal>
#include <optional>
#include <string>
#include <vector>

namespace clumsy_crucible {

/// While one lives, a signal that would end the program is only noted. The destructor raises it
/// again, so whatever was made after this guard is cleaned up first.
class SignalGuard {
 public:
  SignalGuard();
  ~SignalGuard();
  SignalGuard(const SignalGuard&) = delete;
  SignalGuard& operator=(const SignalGuard&) = delete;

  static void throw_if_signalled();

 private:
  static constexpr std::array kSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
  std::array<void (*)(int), kSignals.size()> handlers_before_{};
};

/// The files that stand for a process's standard streams. They must exist.
struct Streams {
  std::string in;
  std::string out;
  std::string error;
};

/// A running command. The destructor kills it and all that it started.
class Process {
 public:
  /// Searches PATH, and uses no shell. Throws std::system_error if the command cannot be started.
  Process(std::vector<std::string> command, const Streams& streams);
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  struct End {
    bool by_signal = false;
    /// The signal, or else the exit code.
    int number = 0;
  };

  /// Nothing while it runs.
  std::optional<End> poll() const;

 private:
  /// Children that the shell left us, as for `2> >(tee log)`. They are not ours to kill.
  std::vector<pid_t> inherited_;
  pid_t pid_ = 0;
};

}  // namespace clumsy_crucible
