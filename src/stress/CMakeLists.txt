add_library(stress STATIC
  first_run.cpp grid_file.cpp project.cpp scratch_copy.cpp solver.cpp suspects.cpp watched_run.cpp

  excerpt.cpp habits.cpp numbers.cpp pick.cpp shrink.cpp stress.cpp trial.cpp trial_grids.cpp)
target_link_libraries(stress PUBLIC diagnose platform compiled_fmt)
