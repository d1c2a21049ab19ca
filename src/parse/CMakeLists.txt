add_library(parse OBJECT other_lines.cpp parse_grid.cpp parse_route.cpp text.cpp)
