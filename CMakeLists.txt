cmake_minimum_required(VERSION 3.22)
project(clumsy_crucible VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Solver and debugger for Advent of Code 2023 day 17")

option(BUILD_TESTING "Build the tests and benchmarks (needs Catch2 and Google Benchmark)" ON)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -ffunction-sections -fdata-sections)

find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_path(HWY_INCLUDE_DIR hwy/highway.h REQUIRED)

add_subdirectory(src)

if(BUILD_TESTING)
  find_package(benchmark REQUIRED)
  add_subdirectory(bench)
endif()
