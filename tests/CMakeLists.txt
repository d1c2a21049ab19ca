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
function(add_test_program name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE oracle Catch2::Catch2WithMain)
  target_compile_definitions(${name} PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  # Catch2's macros take twice as long to compile when they are optimised.
  target_compile_options(${name} PRIVATE -O0)
  catch_discover_tests(${name} TEST_SPEC "${left_out}" PROPERTIES TIMEOUT 600)
endfunction()

set(left_out "*")
if(CMAKE_CROSSCOMPILING)
  set(left_out "~[native]")
elseif(is_sanitized)
  set(left_out "~[unsanitized]")
endif()

# A program of its own, so that a ThreadSanitizer build need compile no more than this.
add_test_program(sweep-tests sweep/sweep_test.cpp)

add_test_program(tests
  engine_test.cpp generate_test.cpp parse_test.cpp search_test.cpp
  cli/diagnose_test.cpp cli/docs_test.cpp cli/solve_test.cpp cli/stress_test.cpp
  diagnose/check_test.cpp diagnose/explain_test.cpp show/show_test.cpp stress/stress_test.cpp
  support/shell.cpp)
target_link_libraries(tests PRIVATE faults toolbox)
target_compile_definitions(tests PRIVATE PROGRAMS_DIR="${CMAKE_CURRENT_BINARY_DIR}/bin"
                           MANUAL_DIR="${PROJECT_BINARY_DIR}/src/manual")
add_dependencies(tests clumsy-crucible faulty-solver manual)

if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  foreach(name grid route)
    add_executable(fuzz-${name} fuzz/${name}.cpp)
    target_link_libraries(fuzz-${name} PRIVATE oracle toolbox -fsanitize=fuzzer)
  endforeach()
endif()
