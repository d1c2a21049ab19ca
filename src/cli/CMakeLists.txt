add_executable(clumsy-crucible
  arguments.cpp check.cpp console.cpp explain.cpp generate.cpp input.cpp main.cpp printable.cpp solve.cpp
  stats.cpp stress.cpp stress_report.cpp values.cpp)
target_link_libraries(clumsy-crucible PRIVATE show stress CLI11::CLI11)
target_compile_definitions(clumsy-crucible PRIVATE CLUMSY_CRUCIBLE_VERSION="${PROJECT_VERSION}")
set_target_properties(clumsy-crucible PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Loading shared libraries takes longer than solving a real input. Sanitizers need them, though.
include(CheckLinkerFlag)
check_linker_flag(CXX "-static;-Wl,--gc-sections" can_link_statically)
if(can_link_statically AND NOT is_sanitized)
  target_link_options(clumsy-crucible PRIVATE -static -Wl,--gc-sections)
  if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # Some builds of libstdc++, such as conda-forge's, only refer weakly to these. A static link would
    # then leave them out, and the program would crash.
    foreach(name cond_broadcast cond_destroy cond_signal cond_wait create detach join once)
      target_link_options(clumsy-crucible PRIVATE LINKER:--undefined=pthread_${name})
    endforeach()
  endif()
endif()

optimise_less(arguments.cpp -Og)

install(TARGETS clumsy-crucible)
add_subdirectory(manual)
