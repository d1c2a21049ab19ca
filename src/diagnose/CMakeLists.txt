add_library(diagnose STATIC
  check.cpp referee.cpp
  demonstration.cpp evidence.cpp fit.cpp heap_solver.cpp investigation.cpp mistakes.cpp model.cpp
  next_test.cpp predictor.cpp rule_search.cpp test_grids.cpp theory.cpp typed_answer.cpp)
target_link_libraries(diagnose PUBLIC clumsy_crucible)
