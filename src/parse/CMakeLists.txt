add_library(parse OBJECT
  other_lines.cpp parse_grid.cpp text.cpp
  parse_route.cpp route_cells.cpp route_drawings.cpp route_lists.cpp route_moves.cpp
  route_tokens.cpp route_tracing.cpp)
