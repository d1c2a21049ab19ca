#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <system_error>

#include "platform/folders.hpp"
#include "platform/temporary_folder.hpp"
#include "platform/windows.hpp"

// It needs <windows.h> first.
#include <winioctl.h>

namespace clumsy_crucible {
namespace {

namespace fs = std::filesystem;

/// MinGW's remove_all() knows no links. It would follow one and empty the user's own folder.
void remove_without_following(const fs::path& path) {
  const DWORD attributes = GetFileAttributesW(path.c_str());
  const bool is_folder = (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
  if ((attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0) {
    SetFileAttributesW(path.c_str(), FILE_ATTRIBUTE_NORMAL);  // It may be read-only.
    if (is_folder) std::ranges::for_each(entries_of(path), remove_without_following);
  }
  is_folder ? RemoveDirectoryW(path.c_str()) : DeleteFileW(path.c_str());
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

bool make_junction(HANDLE folder, const std::wstring& target) {
  Junction junction;
  if (target.size() + 2 > junction.target_and_label.size()) return false;
  std::ranges::copy(target, junction.target_and_label.begin());
  junction.target_bytes = static_cast<WORD>(target.size() * sizeof(wchar_t));
  junction.label_offset = static_cast<WORD>(junction.target_bytes + sizeof(wchar_t));
  const DWORD bytes = offsetof(Junction, target_and_label) + junction.label_offset + 2;
  junction.bytes_after_header = static_cast<WORD>(bytes - offsetof(Junction, target_offset));
  DWORD unused = 0;
  return DeviceIoControl(folder, FSCTL_SET_REPARSE_POINT, &junction, bytes, nullptr, 0, &unused,
                         nullptr);
}

}  // namespace

/// Windows has no way to remove a folder after its owner is killed.
struct TemporaryFolder::Cleaner {};

TemporaryFolder::TemporaryFolder() {
  const fs::path parent = fs::canonical(fs::temp_directory_path());
  for (DWORD number = GetCurrentProcessId();; ++number) {
    path_ = parent / fmt::format("{}{}", kNamePrefix, number);
    if (fs::create_directory(path_)) return;
  }
}

TemporaryFolder::~TemporaryFolder() { remove_without_following(path_); }

bool link_folder(const fs::path& target, const fs::path& link) {
  if (!CreateDirectoryW(link.c_str(), nullptr)) return false;
  const Handle folder =
      owned(CreateFileW(link.c_str(), GENERIC_WRITE, 0, nullptr, OPEN_EXISTING,
                        FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OPEN_REPARSE_POINT, nullptr));
  return folder && make_junction(folder.get(),
                                 fs::path(target).make_preferred().wstring().insert(0, LR"(\??\)"));
}

}  // namespace clumsy_crucible
