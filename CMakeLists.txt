cmake_minimum_required(VERSION 3.22)
project(clumsy_crucible VERSION 2.0.0 LANGUAGES CXX
        DESCRIPTION "Solver and debugger for Advent of Code 2023 day 17")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)

# Most of the compile time goes on headers, so each layer is compiled as one file.
option(CLUMSY_CRUCIBLE_UNITY_BUILD "Turn this off to rebuild only the files that change" ON)
set(CMAKE_UNITY_BUILD ${CLUMSY_CRUCIBLE_UNITY_BUILD})
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)  # Lets make compile the layers side by side.

find_package(Threads REQUIRED)
find_path(HWY_INCLUDE_DIR hwy/highway.h REQUIRED)

if(PROJECT_IS_TOP_LEVEL)
  set(need REQUIRED)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
  endif()
  option(BUILD_TESTING "Build the tests and benchmarks (needs Catch2 and Google Benchmark)" ON)
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion)
else()
  # Inside another project, the program is a target only if its libraries are there.
  set(need QUIET)
  # That project's build type, warnings and headers must not slow the library, or break its build.
  add_compile_options(-O3 -w)
  add_compile_definitions(NDEBUG)
  set(CMAKE_INCLUDE_DIRECTORIES_BEFORE ON)
endif()
add_compile_options(-ffunction-sections -fdata-sections)
find_package(CLI11 ${need})
find_package(fmt ${need})
find_package(nlohmann_json ${need})

string(REGEX MATCH "-fsanitize" is_sanitized "${CMAKE_CXX_FLAGS}")
# A release is built at -O3. Code that gains nothing from that uses this, and compiles twice as fast.
set(optimise_less $<$<CONFIG:Release>:-Og>)

include(GNUInstallDirs)
if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(src)
  include(cmake/packages.cmake)
  if(BUILD_TESTING)
    find_package(Catch2 REQUIRED)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(bench)
  endif()
else()
  # The other project builds only what it uses, installs none of it, and gets no warning from it.
  add_subdirectory(src EXCLUDE_FROM_ALL)
  target_include_directories(clumsy_crucible SYSTEM INTERFACE
                             $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
endif()
