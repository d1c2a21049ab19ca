cmake_minimum_required(VERSION 3.22)
project(clumsy_crucible VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Solver and debugger for Advent of Code 2023 day 17")

option(BUILD_TESTING "Build the tests and benchmarks (needs Catch2 and Google Benchmark)"
       ${PROJECT_IS_TOP_LEVEL})

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -ffunction-sections -fdata-sections)

# Most of the compile time goes on headers, so a user's build compiles each layer as one file.
# A build with the tests keeps the files apart, which makes rebuilding quicker.
if(NOT BUILD_TESTING AND NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
endif()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)  # Lets make compile the layers side by side.

string(REGEX MATCH "-fsanitize" is_sanitized "${CMAKE_CXX_FLAGS}")

find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_path(HWY_INCLUDE_DIR hwy/highway.h REQUIRED)

include(GNUInstallDirs)
add_subdirectory(src)

if(BUILD_TESTING)
  find_package(Catch2 REQUIRED)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()

include(cmake/packages.cmake)
