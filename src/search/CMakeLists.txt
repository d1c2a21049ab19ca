add_library(search OBJECT engine.cpp losing_step.cpp search.cpp)
