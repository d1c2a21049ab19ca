#include "platform/process.hpp"

#include <cctype>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <stdexcept>

#include "platform/system.hpp"

#ifndef _WIN32
extern "C" char** environ;  // NOLINT(readability-redundant-declaration): macOS has it in no header.
#endif

namespace clumsy_crucible {
namespace {

volatile std::sig_atomic_t pending_signal = 0;

void note_signal(int signal) { pending_signal = signal; }

}  // namespace

Environment our_environment() {
  Environment variables;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    std::string name(*entry, std::strcspn(*entry, "="));
    for (char& c : name) c = kIsWindows ? static_cast<char>(std::toupper(c & 0xFF)) : c;
    variables[name] = environment_variable(name.c_str());
  }
  return variables;
}

SignalGuard::SignalGuard() {
#ifdef _WIN32
  for (const int one : {SIGINT, SIGBREAK}) handlers_before_[one] = std::signal(one, note_signal);
#else
  for (const int one : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE}) {
    handlers_before_[one] = std::signal(one, note_signal);
  }
  if (handlers_before_[SIGHUP] == SIG_IGN) std::signal(SIGHUP, SIG_IGN);  // As nohup wants.
#endif
}

SignalGuard::~SignalGuard() {
  for (const auto& [signal, handler] : handlers_before_) std::signal(signal, handler);
  if (pending_signal == 0) return;
  // On Windows, raise() would exit with 3. Shells expect STATUS_CONTROL_C_EXIT.
  if (kIsWindows) std::_Exit(static_cast<int>(0xC000013A));
  std::raise(pending_signal);
}

void SignalGuard::throw_if_signalled() {
  if (pending_signal != 0) throw std::runtime_error("interrupted");
}

}  // namespace clumsy_crucible
