add_library(clumsy_crucible STATIC grid.cpp not_a_row.cpp parse.cpp search.cpp text.cpp)
target_include_directories(clumsy_crucible PUBLIC ../include .)
target_link_libraries(clumsy_crucible PUBLIC fmt::fmt-header-only)

add_executable(clumsy-crucible cli/arguments.cpp cli/console.cpp cli/input.cpp cli/main.cpp
               cli/solve.cpp cli/values.cpp)
target_link_libraries(clumsy-crucible PRIVATE clumsy_crucible CLI11::CLI11)
target_compile_definitions(clumsy-crucible PRIVATE CLUMSY_CRUCIBLE_VERSION="${PROJECT_VERSION}")
set_target_properties(clumsy-crucible PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
