#include "platform/blocking_proxy.hpp"

#ifdef _WIN32
#include "platform/windows.hpp"

// It needs the settings of windows.hpp first.
#include <ws2tcpip.h>
#else
#include <fcntl.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>
#endif

namespace clumsy_crucible {
namespace {

/// open_socket() gives one that never blocks, and that the solver does not inherit.
#ifdef _WIN32
using Socket = SOCKET;

Socket open_socket() {
  WSADATA unused;
  WSAStartup(MAKEWORD(2, 2), &unused);
  const Socket made = WSASocketW(AF_INET, SOCK_STREAM, 0, nullptr, 0, WSA_FLAG_NO_HANDLE_INHERIT);
  u_long yes = 1;
  ioctlsocket(made, FIONBIO, &yes);
  return made;
}

void close_socket(Socket socket) { closesocket(socket); }
#else
using Socket = int;

Socket open_socket() {
  const Socket made = socket(AF_INET, SOCK_STREAM, 0);
  fcntl(made, F_SETFL, O_NONBLOCK);
  fcntl(made, F_SETFD, FD_CLOEXEC);
  return made;
}

void close_socket(Socket socket) { close(socket); }
#endif

}  // namespace

BlockingProxy::BlockingProxy() : socket_(static_cast<std::intptr_t>(open_socket())) {
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  auto* const any_kind = reinterpret_cast<sockaddr*>(&address);
  socklen_t size = sizeof address;
  const auto ours = static_cast<Socket>(socket_);
  if (bind(ours, any_kind, size) == 0 && listen(ours, SOMAXCONN) == 0 &&
      getsockname(ours, any_kind, &size) == 0) {
    port_ = ntohs(address.sin_port);
  }
}

BlockingProxy::~BlockingProxy() { close_socket(static_cast<Socket>(socket_)); }

bool BlockingProxy::hang_up() const {
  for (bool had_callers = false;; had_callers = true) {
    const Socket caller = accept(static_cast<Socket>(socket_), nullptr, nullptr);
    if (caller == static_cast<Socket>(-1)) return had_callers;
    close_socket(caller);
  }
}

}  // namespace clumsy_crucible
