#include <algorithm>
#include <array>
#include <cstddef>

#include "platform/folders.hpp"
#include "platform/windows.hpp"

// It needs <windows.h> first.
#include <winioctl.h>

namespace clumsy_crucible {
namespace {

constexpr DWORD kLongestPath = 32'768;

/// A full path in the form that may have over 260 characters.
std::wstring long_form_of(fs::path path) {
  const std::wstring& text = path.make_preferred().native();
  return text.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + text.substr(1) : LR"(\\?\)" + text;
}

fs::path short_form_of(const std::wstring& text) {
  if (text.starts_with(LR"(\\?\UNC\)")) return L'\\' + text.substr(7);
  return text.substr(text.starts_with(LR"(\\?\)") ? 4 : 0);
}

Handle open_any(const fs::path& path, DWORD access, DWORD flags) {
  return owned(CreateFileW(long_form_of(path).c_str(), access, FILE_SHARE_READ, nullptr,
                           OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS | flags, nullptr));
}

/// REPARSE_DATA_BUFFER for a junction, which only the headers for drivers declare.
struct Junction {
  DWORD tag = IO_REPARSE_TAG_MOUNT_POINT;
  WORD bytes_after_header = 0;
  WORD reserved = 0;
  WORD target_offset = 0;
  WORD target_bytes = 0;
  WORD label_offset = 0;
  WORD label_bytes = 0;
  std::array<wchar_t, 4096> target_and_label{};
};

}  // namespace

fs::path real_path(const fs::path& path) {
  std::vector<wchar_t> name(kLongestPath);
  GetFullPathNameW(full_path(path).c_str(), kLongestPath, name.data(), nullptr);
  const fs::path full = short_form_of(name.data());
  const DWORD flags = is_directory(status_at(full)) ? 0 : FILE_FLAG_OPEN_REPARSE_POINT;
  const Handle file = open_any(full, 0, flags);
  if (file && GetFinalPathNameByHandleW(file.get(), name.data(), kLongestPath, 0) > 0) {
    return short_form_of(name.data());
  }
  const bool is_top = !full.has_relative_path() || !is_full(full.parent_path());
  return is_top ? full : real_path(full.parent_path()) / full.filename();
}

bool is_link(const fs::path& path) {
  // OneDrive's folders have the attribute too, and lead nowhere else.
  return (GetFileAttributesW(path.c_str()) & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
         real_path(path) != real_path(path.parent_path()) / path.filename();
}

bool make_link(const fs::path& target, const fs::path& link) {
  Junction junction;
  const std::wstring text = long_form_of(target).replace(1, 1, L"?");
  const bool is_local = target.has_root_name();
  if (!is_local || text.size() + 2 > junction.target_and_label.size()) return false;
  if (!CreateDirectoryW(long_form_of(link).c_str(), nullptr)) return false;
  std::ranges::copy(text, junction.target_and_label.begin());
  junction.target_bytes = static_cast<WORD>(text.size() * sizeof(wchar_t));
  junction.label_offset = static_cast<WORD>(junction.target_bytes + sizeof(wchar_t));
  const DWORD bytes = offsetof(Junction, target_and_label) + junction.label_offset + 2;
  junction.bytes_after_header = static_cast<WORD>(bytes - offsetof(Junction, target_offset));
  DWORD unused = 0;
  return DeviceIoControl(open_any(link, GENERIC_WRITE, FILE_FLAG_OPEN_REPARSE_POINT).get(),
                         FSCTL_SET_REPARSE_POINT, &junction, bytes, nullptr, 0, &unused, nullptr);
}

/// MinGW's remove_all() would follow a link and empty the user's own folder.
void remove_tree(const fs::path& path) {
  const std::wstring name = long_form_of(path);
  const DWORD attributes = GetFileAttributesW(name.c_str());
  const bool is_plain = (attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0;
  const bool is_folder = (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
  if (is_plain) SetFileAttributesW(name.c_str(), FILE_ATTRIBUTE_NORMAL);
  WIN32_FIND_DATAW found{};
  HANDLE search = INVALID_HANDLE_VALUE;
  if (is_plain && is_folder) search = FindFirstFileW((name + LR"(\*)").c_str(), &found);
  for (bool more = search != INVALID_HANDLE_VALUE; more; more = FindNextFileW(search, &found)) {
    const std::wstring_view entry = found.cFileName;
    if (entry != L"." && entry != L"..") remove_tree(path / entry);
  }
  FindClose(search);
  is_folder ? RemoveDirectoryW(name.c_str()) : DeleteFileW(name.c_str());
}

TemporaryFolder::TemporaryFolder() {
  const fs::path parent = temporary_files_folder();
  std::error_code error;
  for (DWORD number = GetCurrentProcessId(); !error; ++number) {
    path_ = parent / (std::string(kNamePrefix) + std::to_string(number));
    if (fs::create_directory(path_, error)) return;
  }
  fail_to_write(path_, error);
}

TemporaryFolder::~TemporaryFolder() { remove_tree(path_); }

}  // namespace clumsy_crucible
