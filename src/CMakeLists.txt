# One folder and one target a layer. A layer includes only the layers that come before it here.
include_directories(. ../include)

# For a file that includes a large library, and runs once. At -Og it compiles in a third of the time,
# and stays small, which matters because start-up is mostly page faults.
function(optimise_lightly file)
  set_source_files_properties(${file} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-Og>)
endfunction()

add_library(compiled_fmt STATIC fmt.cpp)
target_include_directories(compiled_fmt SYSTEM PUBLIC
                           $<TARGET_PROPERTY:fmt::fmt-header-only,INTERFACE_INCLUDE_DIRECTORIES>)

add_subdirectory(puzzle)
add_subdirectory(platform)
add_subdirectory(parse)
add_subdirectory(sweep)
add_subdirectory(search)

# The library that is installed: it parses a grid and solves it. From platform/ it uses only headers.
add_library(clumsy_crucible STATIC $<TARGET_OBJECTS:puzzle> $<TARGET_OBJECTS:parse>
                                   $<TARGET_OBJECTS:sweep> $<TARGET_OBJECTS:search>)
# So that it can be linked into a shared object. Without the flag, that stops GCC from inlining.
set_target_properties(puzzle parse sweep search PROPERTIES POSITION_INDEPENDENT_CODE ON)
foreach(layer puzzle parse sweep search)
  target_compile_options(${layer} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
endforeach()
add_library(clumsy_crucible::clumsy_crucible ALIAS clumsy_crucible)
target_compile_features(clumsy_crucible PUBLIC cxx_std_20)
target_include_directories(clumsy_crucible PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(clumsy_crucible PRIVATE Threads::Threads)

add_subdirectory(diagnose)
add_subdirectory(stress)
add_subdirectory(show)
add_subdirectory(cli)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(clumsy_crucibleConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/clumsy_crucible)
install(TARGETS clumsy_crucible EXPORT clumsy_crucibleTargets
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ../include/clumsy_crucible TYPE INCLUDE)
install(EXPORT clumsy_crucibleTargets NAMESPACE clumsy_crucible:: DESTINATION ${package_dir})
install(FILES clumsy_crucibleConfig.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/clumsy_crucibleConfigVersion.cmake
        DESTINATION ${package_dir})
