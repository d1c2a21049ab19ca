add_library(stress STATIC
  first_run.cpp solver.cpp

  numbers.cpp shrink.cpp stress.cpp trial_grids.cpp)
target_link_libraries(stress PUBLIC diagnose platform compiled_fmt)
