# One folder and one target a layer. A layer includes only the layers that come before it here.
include_directories(. ../include)

# Makes a target, such as crucible_sweep for solver/sweep, and links it to the libraries given.
function(add_layer folder type)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(WIN32)
    list(FILTER sources EXCLUDE REGEX "_posix\\.cpp$")
  else()
    list(FILTER sources EXCLUDE REGEX "_windows\\.cpp$")
  endif()
  cmake_path(GET folder FILENAME name)
  add_library(crucible_${name} ${type} ${sources})
  target_link_libraries(crucible_${name} PUBLIC ${ARGN})
endfunction()

# The library parses a grid and solves it. From platform/ it uses only headers.
add_library(clumsy_crucible STATIC)
add_library(clumsy_crucible::clumsy_crucible ALIAS clumsy_crucible)
target_compile_features(clumsy_crucible PUBLIC cxx_std_20)
target_include_directories(clumsy_crucible PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(clumsy_crucible PRIVATE Threads::Threads)
foreach(folder puzzle parse sweep search)
  add_layer(solver/${folder} OBJECT)
  target_sources(clumsy_crucible PRIVATE $<TARGET_OBJECTS:crucible_${folder}>)
  # So that it can be linked into a shared object. Without the flag, that stops GCC from inlining.
  set_target_properties(crucible_${folder} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_options(crucible_${folder} PRIVATE
                         $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
endforeach()

target_include_directories(crucible_sweep SYSTEM PRIVATE ${HWY_INCLUDE_DIR})
set_source_files_properties(solver/sweep/kernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # Copying loops whose length it does not know would only make it slow to compile.
  set(kernel_options --param=max-peel-branches=1 --param=max-unswitch-insns=0)
  # For clang-tidy, which is given these options too.
  list(APPEND kernel_options -Wno-unused-command-line-argument)
  if(MINGW)
    # It may spill vectors to a stack that is not aligned for them (GCC bug 54412).
    list(APPEND kernel_options -Wa,-muse-unaligned-vector-move)
  endif()
  set_source_files_properties(solver/sweep/kernel.cpp PROPERTIES COMPILE_OPTIONS "${kernel_options}")
endif()

include(../cmake/install_library.cmake)

if(NOT (CLI11_FOUND AND fmt_FOUND AND nlohmann_json_FOUND))
  return()
endif()

# fmt's shared library would slow every start, and Debian has no static one.
add_layer(platform STATIC fmt::fmt-header-only)
if(WIN32)
  target_link_libraries(crucible_platform PUBLIC ws2_32)
endif()
add_layer(debugger/check STATIC clumsy_crucible fmt::fmt-header-only)
add_layer(debugger/diagnose STATIC crucible_check)
add_layer(debugger/stress STATIC crucible_check crucible_diagnose crucible_platform)
add_layer(show STATIC crucible_check crucible_diagnose nlohmann_json::nlohmann_json)
add_layer(cli OBJECT crucible_show crucible_stress CLI11::CLI11)
target_compile_definitions(crucible_cli PRIVATE CLUMSY_CRUCIBLE_VERSION="${PROJECT_VERSION}")
foreach(folder platform diagnose stress show cli)
  target_compile_options(crucible_${folder} PRIVATE ${optimise_less})
endforeach()
# The searches that make known mistakes are where explain spends its time.
set_source_files_properties(debugger/diagnose/rule_search.cpp PROPERTIES
                            COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)

add_executable(clumsy-crucible)
target_link_libraries(clumsy-crucible PRIVATE crucible_cli)
set_target_properties(clumsy-crucible PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
install(TARGETS clumsy-crucible)
if(WIN32)
  enable_language(RC)
  target_sources(clumsy-crucible PRIVATE platform/windows.rc)
endif()

# Loading shared libraries takes longer than solving a real input. Sanitizers need them, though.
include(CheckLinkerFlag)
check_linker_flag(CXX "-static;-Wl,--gc-sections" can_link_statically)
if(can_link_statically AND NOT is_sanitized)
  target_compile_definitions(crucible_platform PRIVATE CLUMSY_CRUCIBLE_REPLACES_NEW)
  target_link_options(clumsy-crucible PRIVATE -static -Wl,--gc-sections)
  if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # Some builds of libstdc++, such as conda-forge's, only refer weakly to these. A static link would
    # then leave them out, and the program would crash.
    foreach(name cond_broadcast cond_destroy cond_signal cond_wait create detach join once)
      target_link_options(clumsy-crucible PRIVATE LINKER:--undefined=pthread_${name})
    endforeach()
  endif()
endif()

if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(cli/manual)
endif()
