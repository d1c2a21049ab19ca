if(WIN32)
  set(system windows)
else()
  set(system posix)
endif()

add_library(platform STATIC
  files.cpp folders.cpp read_watch.cpp shell.cpp signal_guard.cpp system.cpp
  process_${system}.cpp temporary_folder_${system}.cpp terminal_${system}.cpp)
target_link_libraries(platform PRIVATE compiled_fmt)

if(WIN32)
  enable_language(RC)
  # The linker would drop a resource that came in a library, so each program compiles its own.
  target_sources(platform INTERFACE windows.rc)
endif()
