// For the files of this folder that are built for Windows.
#pragma once

#ifndef NOMINMAX
#define NOMINMAX
#endif
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <memory>

namespace clumsy_crucible {

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

/// Null if the call that gave `handle` failed.
inline Handle owned(HANDLE handle) {
  return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, &CloseHandle};
}

}  // namespace clumsy_crucible
