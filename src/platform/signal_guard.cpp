#include "platform/signal_guard.hpp"

#include <array>
#include <csignal>
#include <cstdlib>
#include <stdexcept>

namespace clumsy_crucible {
namespace {

#ifdef _WIN32
constexpr std::array kEndingSignals{SIGINT, SIGBREAK};
#else
constexpr std::array kEndingSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
#endif

volatile std::sig_atomic_t pending_signal = 0;

void note_signal(int signal) { pending_signal = signal; }

}  // namespace

SignalGuard::SignalGuard() {
  for (const int signal : kEndingSignals) {
    handlers_before_.push_back(std::signal(signal, note_signal));
#ifdef SIGHUP
    // Under nohup it is ignored, and must stay so.
    if (signal == SIGHUP && handlers_before_.back() == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
#endif
  }
}

SignalGuard::~SignalGuard() {
  for (std::size_t i = 0; i < kEndingSignals.size(); ++i) {
    std::signal(kEndingSignals[i], handlers_before_[i]);
  }
  if (pending_signal == 0) return;
#ifdef _WIN32
  // raise() would exit with 3. Shells expect STATUS_CONTROL_C_EXIT.
  if (handlers_before_.front() != note_signal) std::_Exit(static_cast<int>(0xC000013A));
#endif
  std::raise(pending_signal);
}

void SignalGuard::throw_if_signalled() {
  if (pending_signal != 0) throw std::runtime_error("interrupted");
}

}  // namespace clumsy_crucible
