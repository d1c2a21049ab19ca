#include "platform/process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <iterator>
#include <stdexcept>
#include <system_error>

namespace clumsy_crucible {
namespace {

volatile std::sig_atomic_t pending_signal = 0;

std::vector<pid_t> children_except(const std::vector<pid_t>& exempt) {
  std::ifstream list(fmt::format("/proc/self/task/{}/children", getpid()));
  std::vector<pid_t> children(std::istream_iterator<pid_t>(list), {});
  std::erase_if(children, [&](pid_t child) { return std::ranges::count(exempt, child) > 0; });
  return children;
}

void kill_and_reap(pid_t child) {
  kill(child, SIGKILL);
  waitpid(child, nullptr, 0);
}

}  // namespace

SignalGuard::SignalGuard() {
  for (std::size_t i = 0; i < kSignals.size(); ++i) {
    handlers_before_[i] = std::signal(kSignals[i], [](int signal) { pending_signal = signal; });
    // Keep nohup's promise.
    if (kSignals[i] == SIGHUP && handlers_before_[i] == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
  }
}

SignalGuard::~SignalGuard() {
  for (std::size_t i = 0; i < kSignals.size(); ++i) std::signal(kSignals[i], handlers_before_[i]);
  if (pending_signal != 0) std::raise(pending_signal);
}

void SignalGuard::throw_if_signalled() {
  if (pending_signal != 0) throw std::runtime_error("interrupted");
}

Process::Process(std::vector<std::string> command, const Streams& streams)
    : inherited_(children_except({})) {
  // A descendant that leaves the process group becomes our child when its parent dies.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  // If whoever started us ignored this, the exit code would be thrown away.
  std::signal(SIGCHLD, SIG_DFL);

  constexpr int kWrite = O_WRONLY | O_APPEND;
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, streams.in.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, streams.out.c_str(), kWrite, 0);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, streams.error.c_str(), kWrite, 0);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

  std::vector<char*> words(command.size() + 1);
  std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
  const int error = posix_spawnp(&pid_, words[0], &actions, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0)
    throw std::system_error(error, std::generic_category(),
                            fmt::format("cannot start '{:.200}'", command.front()));
}

Process::~Process() {
  kill(-pid_, SIGKILL);
  for (std::vector left{pid_}; !left.empty(); left = children_except(inherited_)) {
    for (const pid_t child : left) kill_and_reap(child);
  }
}

std::optional<Process::End> Process::poll() const {
  // It is not reaped yet, so its number cannot pass to a process that the destructor would kill.
  siginfo_t info{};
  waitid(P_PID, pid_, &info, WEXITED | WNOHANG | WNOWAIT);
  if (info.si_pid == 0) return std::nullopt;
  return End{info.si_code != CLD_EXITED, info.si_status};
}

}  // namespace clumsy_crucible
