add_library(oracle STATIC support/oracle.cpp)
target_include_directories(oracle PUBLIC . ../src)
target_link_libraries(oracle PUBLIC clumsy_crucible fmt::fmt-header-only)

add_library(faults STATIC support/faulty_solver.cpp)
target_include_directories(faults PUBLIC .)
add_executable(faulty-solver support/faulty_main.cpp)
target_link_libraries(faulty-solver PRIVATE faults)

# The command-line tests find the programs through these scripts, which add any emulator.
list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
foreach(program clumsy-crucible faulty-solver)
  file(GENERATE OUTPUT bin/${program}
       CONTENT "#!/bin/sh\nexec ${emulator} '$<TARGET_FILE:${program}>' \"$@\"\n"
       FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
endforeach()

include(Catch)
# Builds a program, such as sweep-tests for solver/sweep, and links it to the libraries given.
function(add_test_program folder)
  cmake_path(GET folder FILENAME layer)
  set(name ${layer}-tests)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE ${ARGN} oracle Catch2::Catch2WithMain)
  target_compile_definitions(${name} PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_compile_options(${name} PRIVATE ${optimise_less})
  catch_discover_tests(${name} TEST_SPEC "${left_out}" PROPERTIES TIMEOUT 600)
endfunction()

set(left_out "~[.]")
if(CMAKE_CROSSCOMPILING)
  string(APPEND left_out "~[native]")
elseif(is_sanitized)
  string(APPEND left_out "~[unsanitized]")
endif()

add_test_program(solver/puzzle)
add_test_program(solver/parse)
add_test_program(solver/sweep)
add_test_program(solver/search)
add_test_program(debugger/check crucible_show)
add_test_program(debugger/diagnose faults crucible_show)
add_test_program(debugger/stress faults crucible_stress)
add_test_program(show crucible_show)

add_test_program(cli faults)
target_sources(cli-tests PRIVATE support/shell.cpp)
target_compile_definitions(cli-tests PRIVATE PROGRAMS_DIR="${CMAKE_CURRENT_BINARY_DIR}/bin"
                           MANUAL_DIR="${PROJECT_BINARY_DIR}/src/cli/manual")
add_dependencies(cli-tests clumsy-crucible faulty-solver manual)

if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  foreach(name grid route)
    add_executable(fuzz-${name} fuzz/${name}.cpp)
    target_link_libraries(fuzz-${name} PRIVATE oracle crucible_show -fsanitize=fuzzer)
  endforeach()
endif()
