#include <cerrno>
#include <string>

#include "platform/terminal.hpp"
#include "platform/windows.hpp"

namespace clumsy_crucible {
namespace {

HANDLE handle_of(std::FILE* stream) {
  if (stream == stdin) return GetStdHandle(STD_INPUT_HANDLE);
  return GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

/// Bytes would be shown in the console's own code page, which is seldom UTF-8.
bool write_to_console(HANDLE console, std::string_view text) {
  const int bytes = static_cast<int>(text.size());
  std::wstring wide(text.size(), L'\0');
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), bytes, wide.data(), bytes));
  DWORD written = 0;
  return WriteConsoleW(console, wide.data(), static_cast<DWORD>(wide.size()), &written, nullptr);
}

}  // namespace

bool is_terminal(std::FILE* stream) {
  // _isatty() would say that NUL is one.
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode);
}

bool accepts_escape_codes(std::FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) &&
         SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

std::optional<int> terminal_width() {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (!GetConsoleScreenBufferInfo(handle_of(stdout), &screen)) return std::nullopt;
  return screen.srWindow.Right - screen.srWindow.Left + 1;
}

bool write_text(std::FILE* stream, std::string_view text) {
  if (is_terminal(stream)) {
    errno = EIO;
    return text.empty() || write_to_console(handle_of(stream), text);
  }
  if (std::fwrite(text.data(), 1, text.size(), stream) == text.size() && std::fflush(stream) == 0) {
    return true;
  }
  // The C library calls a pipe with no reader an invalid argument.
  if (GetLastError() == ERROR_NO_DATA) errno = EPIPE;
  return false;
}

std::string_view end_of_input_keys() { return "Ctrl-Z and Enter"; }

}  // namespace clumsy_crucible
