// The command runs in a job. Windows ends all of a job's processes when its last handle closes,
// which also happens when we are killed.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cstring>
#include <stdexcept>
#include <system_error>
#include <utility>

#include "platform/process.hpp"
#include "platform/system.hpp"
#include "platform/windows.hpp"

namespace clumsy_crucible {
namespace {

bool has_extension(const fs::path& path, const wchar_t* extension) {
  return lstrcmpiW(path.extension().c_str(), extension) == 0;
}

/// As cmd finds it. CreateProcess() alone would miss npx.cmd, and look in our folder.
std::optional<fs::path> find_program(const fs::path& name, const fs::path& folder) {
  std::vector<fs::path> places{full_path(folder)};
  std::string_view rest = name.has_parent_path() ? "" : environment_variable("PATH");
  while (!rest.empty()) {
    std::string place(rest.substr(0, rest.find(';')));
    rest.remove_prefix(std::min(place.size() + 1, rest.size()));
    std::erase(place, '"');
    places.push_back(is_full(to_path(place)) ? to_path(place) : places.front() / to_path(place));
  }
  for (const fs::path& place : places) {
    for (const wchar_t* extension : {L".com", L".exe", L".bat", L".cmd"}) {
      fs::path path = fs::path(is_full(name) ? name : place / name).make_preferred();
      if (!has_extension(path, extension)) path += extension;
      // A missing file has every attribute.
      if ((GetFileAttributesW(path.c_str()) & FILE_ATTRIBUTE_DIRECTORY) == 0) return path;
    }
  }
  return std::nullopt;
}

/// Windows passes a command as one line. This undoes the way in which programs split it.
std::string argument_for_program(const std::string& word) {
  if (!word.empty() && word.find_first_of(" \t\n\"") == std::string::npos) return word;
  std::string text = "\"";
  std::size_t backslashes = 0;
  for (const char c : word) {
    if (c == '"') text.append(backslashes + 1, '\\');
    backslashes = c == '\\' ? backslashes + 1 : 0;
    text += c;
  }
  return text.append(backslashes, '\\') + '"';
}

/// cmd has rules of its own, and would run what follows a bare &. These are the ones that Rust's
/// standard library keeps to. A batch file often passes the word on, so backslashes before a quote
/// are doubled as for a program.
std::string argument_for_batch_file(const std::string& word) {
  if (word.find_first_of("\r\n") != std::string::npos) {
    throw std::runtime_error("a .cmd or .bat file cannot be given an argument with a line break");
  }
  const auto is_plain = [](unsigned char c) {
    return std::isalnum(c) != 0 || std::strchr(R"(#$*+-./:?@\_)", c) != nullptr;
  };
  if (!word.empty() && !word.ends_with('\\') && std::ranges::all_of(word, is_plain)) return word;
  std::string text = "\"";
  std::size_t backslashes = 0;
  for (const char c : word) {
    if (c == '"') text.append(backslashes, '\\') += '"';
    backslashes = c == '\\' ? backslashes + 1 : 0;
    text += c;
    // It expands to nothing, and so breaks up a %NAME%. That needs /e:on.
    if (c == '%') text += "%cd:~,%";
  }
  return text.append(backslashes, '\\') + '"';
}

std::wstring command_line(const fs::path& program, std::vector<std::string> words) {
  const bool is_batch_file = has_extension(program, L".bat") || has_extension(program, L".cmd");
  words.front() = program.string();
  for (std::string& word : words) {
    word = is_batch_file ? argument_for_batch_file(word) : argument_for_program(word);
  }
  std::string line = fmt::format("{}", fmt::join(words, " "));
  if (is_batch_file) {
    line = fmt::format(R"("{}" /d /e:on /v:off /s /c "{}")", environment_variable("ComSpec"), line);
  }
  return to_path(line).wstring();
}

Handle open_for_child(const fs::path& path, DWORD access) {
  SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
  return owned(CreateFileW(path.c_str(), access,
                           FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, &inherited,
                           OPEN_EXISTING, 0, nullptr));
}

/// Changes our environment, for a child to inherit, and returns the changes that undo it.
Environment change_environment(Environment changes) {
  for (auto& [name, value] : changes) {
    const std::string wanted = std::exchange(value, environment_variable(name.c_str()));
    _putenv_s(name.c_str(), wanted.c_str());
  }
  return changes;
}

ProcessEnd described(DWORD code) {
  using Kind = ProcessEnd::Kind;
  constexpr std::array<std::pair<DWORD, std::string_view>, 5> kExceptions{
      {{0xC0000005, "access violation"},
       {0xC0000094, "division by zero"},
       {0xC00000FD, "stack overflow"},
       {0xC0000135, "a DLL is missing"},
       {0xC0000409, "aborted"}}};
  if (code == 0) return {Kind::kSucceeded, ""};
  for (const auto& [exception, name] : kExceptions) {
    if (code == exception) return {Kind::kFailed, fmt::format("exception 0x{:X}, {}", code, name)};
  }
  return {Kind::kFailed, code < 1 << 16 ? fmt::format("exit code {}", code)
                                        : fmt::format("exit code 0x{:X}", code)};
}

}  // namespace

struct Process::State {
  Handle job = owned(CreateJobObjectW(nullptr, nullptr));
  Handle process = owned(nullptr);
  std::string why_not_started = {};
};

Process::Process(const Launch& launch) : state_(std::make_unique<State>()) {
  Environment changes = launch.environment;
  // Into a file, Python writes in the system's code page, and fails on a letter that is not in it.
  if (environment_variable("PYTHONIOENCODING").empty()) changes["PYTHONIOENCODING"] = "utf-8";
  const Environment undo = change_environment(changes);
  // A crash must end the solver, not open a dialog that waits for a click.
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  SetInformationJobObject(state_->job.get(), JobObjectExtendedLimitInformation, &limits,
                          sizeof limits);

  const Handle in = open_for_child(launch.in.value_or("NUL"), GENERIC_READ);
  const Handle out = open_for_child(launch.out, GENERIC_WRITE);
  const Handle error = open_for_child(launch.error, GENERIC_WRITE);
  STARTUPINFOW startup{};
  startup.cb = sizeof startup;
  startup.dwFlags = STARTF_USESTDHANDLES;
  startup.hStdInput = in.get();
  startup.hStdOutput = out.get();
  startup.hStdError = error.get();

  // It waits until it is in the job. In a group of its own, it leaves Ctrl-C to us.
  PROCESS_INFORMATION started{};
  const auto program = find_program(to_path(launch.command.front()), launch.folder);
  if (!program) {
    state_->why_not_started =
        "there is no such program. A script needs its interpreter first, as in: py day17.py";
  } else if (CreateProcessW(nullptr, command_line(*program, launch.command).data(), nullptr,
                            nullptr, TRUE, CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP, nullptr,
                            full_path(launch.folder).c_str(), &startup, &started) &&
             started.hProcess != nullptr) {
    state_->process = owned(started.hProcess);
    AssignProcessToJobObject(state_->job.get(), started.hProcess);
    ResumeThread(owned(started.hThread).get());
  } else {
    state_->why_not_started = std::system_category().message(static_cast<int>(GetLastError()));
  }
  change_environment(undo);
}

Process::~Process() {
  TerminateJobObject(state_->job.get(), 1);
  // Until they are gone, their files cannot be replaced or removed.
  while (has_survivors()) Sleep(1);
}

bool Process::has_survivors() const {
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION job{};
  return QueryInformationJobObject(state_->job.get(), JobObjectBasicAccountingInformation, &job,
                                   sizeof job, nullptr) &&
         job.ActiveProcesses > 0;
}

std::optional<ProcessEnd> Process::wait(std::chrono::milliseconds patience) {
  if (!state_->process) return ProcessEnd{ProcessEnd::Kind::kNotStarted, state_->why_not_started};
  if (WaitForSingleObject(state_->process.get(), static_cast<DWORD>(patience.count())) ==
      WAIT_TIMEOUT) {
    return std::nullopt;
  }
  DWORD code = 0;
  GetExitCodeProcess(state_->process.get(), &code);
  return described(code);
}

}  // namespace clumsy_crucible
