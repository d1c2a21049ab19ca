if(WIN32)
  set(system windows)
else()
  set(system posix)
endif()

add_library(platform STATIC files.cpp shell.cpp system.cpp terminal_${system}.cpp
                            process_${system}.cpp)
target_link_libraries(platform PRIVATE compiled_fmt)
