add_library(diagnose STATIC
  check.cpp referee.cpp
  explain.cpp mistakes.cpp model.cpp)
target_link_libraries(diagnose PUBLIC clumsy_crucible)
