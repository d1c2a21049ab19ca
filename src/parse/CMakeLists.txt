add_library(parse OBJECT
  endless_input.cpp other_lines.cpp parse_grid.cpp rows.cpp text.cpp
  pair_columns.cpp parse_route.cpp route_cells.cpp route_drawings.cpp route_lists.cpp
  route_moves.cpp route_tokens.cpp route_tracing.cpp symbol_blocks.cpp)
