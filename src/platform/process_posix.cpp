// A killed program cannot clean up. So the command is not our child, but the child of a keeper: a
// fork of ours that waits on a socket. When our end closes, for any reason, it kills the command
// and all that the command started. It leaves by itself when all of those have ended.

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <system_error>
#include <utility>

#include "platform/process.hpp"

namespace clumsy_crucible {
namespace {

/// From the keeper or its child, to us.
struct Notice {
  enum class Kind : std::uint8_t { kStarted, kNotStarted, kExited, kKilled };
  Kind kind;
  /// In the order of the kinds: the process id, errno, the exit code or the signal.
  int number;
};

volatile std::sig_atomic_t is_asked_to_stop = 0;

void notify(int socket, Notice notice) {
  [[maybe_unused]] const auto ignored = write(socket, &notice, sizeof notice);
}

Notice next_notice(int socket) {
  Notice notice{};
  // With no notice, someone has killed the keeper.
  const bool is_whole = recv(socket, &notice, sizeof notice, MSG_WAITALL) == sizeof notice;
  return is_whole ? notice : Notice{Notice::Kind::kKilled, SIGKILL};
}

bool can_read(int socket, std::chrono::milliseconds patience) {
  pollfd wanted{socket, POLLIN, 0};
  return poll(&wanted, 1, static_cast<int>(patience.count())) > 0;
}

/// Only Linux lists them. Elsewhere, one that leaves the command's process group is out of reach.
std::vector<pid_t> descendants_of(pid_t ancestor) {
  std::vector<pid_t> family{ancestor};
  for (std::size_t i = 0; i < family.size(); ++i) {
    for (const auto& thread : entries_of(fmt::format("/proc/{}/task", family[i]))) {
      std::string list = head_of_file(thread / "children");
      char* rest = list.data();
      while (const long child = std::strtol(rest, &rest, 10)) {
        family.push_back(static_cast<pid_t>(child));
      }
    }
  }
  family.erase(family.begin());
  return family;
}

void signal_command(pid_t keeper, pid_t command, int signal) {
  if (command > 0) kill(-command, signal);
  for (const pid_t descendant : descendants_of(keeper)) kill(descendant, signal);
}

bool redirect(int stream, const fs::path& path, int flags) {
  const int file = open(path.c_str(), flags);
  return file == stream || (file >= 0 && dup2(file, stream) >= 0 && close(file) == 0);
}

[[noreturn]] void become_command(Launch launch, int socket, const sigset_t& blocked_before) {
  setpgid(0, 0);
  notify(socket, {Notice::Kind::kStarted, getpid()});
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  sigprocmask(SIG_SETMASK, &blocked_before, nullptr);
  for (const auto& [name, value] : launch.environment) {
    value.empty() ? unsetenv(name.c_str()) : setenv(name.c_str(), value.c_str(), 1);
  }
  std::vector<char*> words(launch.command.size() + 1);
  for (std::size_t i = 0; i < launch.command.size(); ++i) words[i] = launch.command[i].data();
  if (redirect(STDIN_FILENO, launch.in.value_or("/dev/null"), O_RDONLY) &&
      redirect(STDOUT_FILENO, launch.out, O_WRONLY | O_APPEND) &&
      redirect(STDERR_FILENO, launch.error, O_WRONLY | O_APPEND) &&
      chdir(launch.folder.c_str()) == 0) {
    execvp(words[0], words.data());  // It gives a script with no #! line to sh.
  }
  notify(socket, {Notice::Kind::kNotStarted, errno});
  _exit(1);
}

[[noreturn]] void become_keeper(const Launch& launch, int socket) {
  // What is aimed at us, by group or by name, must miss the keeper.
  setpgid(0, 0);
  sigset_t all;
  sigset_t blocked_before;
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, &blocked_before);
#ifdef __linux__
  prctl(PR_SET_NAME, "solver-keeper");
  // A descendant whose parent dies becomes the keeper's child, and so can still be found.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
  const pid_t command = fork();
  if (command == 0) become_command(launch, socket, blocked_before);
  if (command < 0) {
    notify(socket, {Notice::Kind::kNotStarted, errno});
    _exit(1);
  }
  setpgid(command, command);

  // Not waitid(): on macOS it reports a child that is only stopped.
  pid_t group = command;
  bool has_ended = false;
  while (!can_read(socket, std::chrono::milliseconds(has_ended ? 50 : 1))) {
    pid_t child = 0;
    for (int status = 0; (child = waitpid(-1, &status, WNOHANG)) > 0;) {
      if (child != command || std::exchange(has_ended, true)) continue;
      notify(socket, WIFEXITED(status) ? Notice{Notice::Kind::kExited, WEXITSTATUS(status)}
                                       : Notice{Notice::Kind::kKilled, WTERMSIG(status)});
    }
    // The id of an empty group may pass to a stranger.
    if (has_ended && group != 0 && kill(-group, 0) != 0) group = 0;
    if (child < 0 && group == 0) _exit(0);
  }
  signal_command(getpid(), group, SIGKILL);
  while (wait(nullptr) > 0) signal_command(getpid(), 0, SIGKILL);
  _exit(0);
}

ProcessEnd described(Notice notice) {
  using Kind = ProcessEnd::Kind;
  const int number = notice.number;
  if (notice.kind == Notice::Kind::kNotStarted) return {Kind::kNotStarted, std::strerror(number)};
  if (notice.kind == Notice::Kind::kKilled) {
    return {Kind::kFailed, fmt::format("signal {}, {}", number, strsignal(number))};
  }
  if (number == 0) return {Kind::kSucceeded, ""};
  if (number == 127) return {Kind::kFailed, "exit code 127, which usually means a missing command"};
  return {Kind::kFailed, fmt::format("exit code {}", number)};
}

}  // namespace

struct Process::State {
  int socket = -1;
  pid_t keeper = 0;
  pid_t command = 0;
  bool has_ended = false;
  void (*stop_handler_before)(int) = nullptr;

  void note_end() {
    if (std::exchange(has_ended, true)) return;
    std::signal(SIGTSTP, stop_handler_before);
    if (is_asked_to_stop != 0) std::raise(SIGTSTP);
    is_asked_to_stop = 0;
  }
};

Process::Process(const Launch& launch) : state_(std::make_unique<State>()) {
  // If whoever started us ignored this, the exit code would be thrown away.
  std::signal(SIGCHLD, SIG_DFL);
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0 || (state_->keeper = fork()) < 0) {
    throw std::system_error(errno, std::generic_category(), "cannot start a process");
  }
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  if (state_->keeper == 0) {
    close(ends[0]);
    become_keeper(launch, ends[1]);
  }
  close(ends[1]);
  state_->socket = ends[0];
  state_->stop_handler_before = std::signal(SIGTSTP, [](int) { is_asked_to_stop = 1; });
}

Process::~Process() {
  shutdown(state_->socket, SHUT_WR);  // Later keepers hold copies of it.
  waitpid(state_->keeper, nullptr, 0);
  close(state_->socket);
  state_->note_end();
}

bool Process::has_survivors() const { return !can_read(state_->socket, {}); }

std::optional<ProcessEnd> Process::wait(std::chrono::milliseconds patience) {
  if (is_asked_to_stop != 0 && state_->command != 0) {
    is_asked_to_stop = 0;
    const auto stopped = Clock::now();
    signal_command(state_->keeper, state_->command, SIGSTOP);
    const auto our_handler = std::signal(SIGTSTP, state_->stop_handler_before);
    std::raise(SIGTSTP);  // It returns after fg or bg.
    std::signal(SIGTSTP, our_handler);
    signal_command(state_->keeper, state_->command, SIGCONT);
    began_ += Clock::now() - stopped;
  }
  while (can_read(state_->socket, patience)) {
    const Notice notice = next_notice(state_->socket);
    if (notice.kind != Notice::Kind::kStarted) {
      state_->note_end();
      return described(notice);
    }
    state_->command = notice.number;
  }
  return std::nullopt;
}

}  // namespace clumsy_crucible
