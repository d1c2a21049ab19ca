find_package(benchmark REQUIRED)
add_executable(in-process in_process.cpp)
target_include_directories(in-process PRIVATE ../src)
target_link_libraries(in-process PRIVATE clumsy_crucible fmt::fmt-header-only benchmark::benchmark)

# The floor under every whole-process time.
if(can_link_statically AND NOT is_sanitized)
  add_executable(empty empty.cpp)
  target_link_options(empty PRIVATE -static)
endif()
