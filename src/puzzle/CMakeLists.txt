add_library(puzzle OBJECT generate.cpp grid.cpp)
