#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

namespace clumsy_crucible {

/// A new, private folder. The destructor removes it with all that it holds, and follows no link.
/// Except on Windows, it is also removed if our program is killed.
class TemporaryFolder {
 public:
  static constexpr std::string_view kNamePrefix = "clumsy-crucible-";

  /// Throws std::system_error.
  TemporaryFolder();
  ~TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;

  /// Absolute, and through no link.
  const std::filesystem::path& path() const { return path_; }

 private:
  struct Cleaner;

  std::filesystem::path path_;
  std::unique_ptr<Cleaner> cleaner_;
};

/// Makes `link` lead to the folder `target`, in a way that needs no special rights and that
/// TemporaryFolder does not follow. Returns false if it cannot.
bool link_folder(const std::filesystem::path& target, const std::filesystem::path& link);

}  // namespace clumsy_crucible
