# The library that is installed: parse a grid and solve it. Its dependencies are headers that only
# its own sources see.
add_library(clumsy_crucible STATIC
  engine.cpp generate.cpp grid.cpp not_a_row.cpp parse.cpp search.cpp text.cpp
  sweep/cost_to_go.cpp sweep/kernel.cpp sweep/sweep.cpp sweep/tile_queue.cpp)
add_library(clumsy_crucible::clumsy_crucible ALIAS clumsy_crucible)
target_compile_features(clumsy_crucible PUBLIC cxx_std_20)
target_include_directories(clumsy_crucible PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                           PRIVATE .)
target_include_directories(clumsy_crucible SYSTEM PRIVATE ${HWY_INCLUDE_DIR})
target_link_libraries(clumsy_crucible
                      PRIVATE $<BUILD_INTERFACE:fmt::fmt-header-only> Threads::Threads)
# Highway compiles only the targets that sweep/kernel.cpp can choose, and with no CPU feature that
# the kernel does not need.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set(highway_options "HWY_DISABLED_TARGETS=(HWY_SSSE3|(HWY_AVX3-1))" HWY_DISABLE_PCLMUL_AES
                      HWY_DISABLE_BMI2_FMA HWY_DISABLE_F16C)
else()
  set(highway_options HWY_COMPILE_ONLY_STATIC)
endif()
set_source_files_properties(sweep/kernel.cpp PROPERTIES COMPILE_DEFINITIONS "${highway_options}")

# The rest of the product, but for the command line.
add_library(toolbox STATIC
  diagnose/check.cpp diagnose/explain.cpp diagnose/mistakes.cpp diagnose/model.cpp
  diagnose/parse_route.cpp
  stress/numbers.cpp stress/process.cpp stress/shrink.cpp stress/solver.cpp stress/stress.cpp
  stress/trial_grids.cpp
  show/answer.cpp show/explanation.cpp show/json.cpp show/judgement.cpp show/map.cpp show/svg.cpp
  show/trial.cpp)
target_include_directories(toolbox PUBLIC .)
target_link_libraries(toolbox PUBLIC clumsy_crucible fmt::fmt-header-only
                      PRIVATE nlohmann_json::nlohmann_json)

add_executable(clumsy-crucible
  cli/arguments.cpp cli/check.cpp cli/console.cpp cli/explain.cpp cli/generate.cpp cli/input.cpp
  cli/main.cpp cli/solve.cpp cli/stats.cpp cli/stress.cpp cli/values.cpp)
target_link_libraries(clumsy-crucible PRIVATE toolbox CLI11::CLI11)
target_compile_definitions(clumsy-crucible PRIVATE CLUMSY_CRUCIBLE_VERSION="${PROJECT_VERSION}")
set_target_properties(clumsy-crucible PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Loading shared libraries takes longer than solving a real input. Sanitizers need them, though.
include(CheckLinkerFlag)
check_linker_flag(CXX "-static;-Wl,--gc-sections" can_link_statically)
if(can_link_statically AND NOT is_sanitized)
  target_link_options(clumsy-crucible PRIVATE -static -Wl,--gc-sections)
endif()

# Start-up is mostly page faults, so code that runs once is better small than quick.
set_source_files_properties(cli/arguments.cpp show/json.cpp
                            PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-Os>)

add_subdirectory(manual)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(clumsy_crucibleConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/clumsy_crucible)
install(TARGETS clumsy-crucible)
install(TARGETS clumsy_crucible EXPORT clumsy_crucibleTargets
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ../include/clumsy_crucible TYPE INCLUDE)
install(EXPORT clumsy_crucibleTargets NAMESPACE clumsy_crucible:: DESTINATION ${package_dir})
install(FILES clumsy_crucibleConfig.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/clumsy_crucibleConfigVersion.cmake
        DESTINATION ${package_dir})
