add_library(search OBJECT engine.cpp search.cpp)
