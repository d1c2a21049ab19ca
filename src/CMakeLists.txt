# One folder and one target a layer. A layer includes only the layers that come before it here.
include_directories(. ../include)

# A release is built at -O3, but only solving gains from that. `name` is a target or a file that needs
# less. At -Og it compiles in under half the time and stays small, which keeps start-up quick.
function(optimise_less name level)
  if(TARGET ${name})
    target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:${level}>)
  else()
    set_source_files_properties(${name} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:${level}>)
  endif()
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

optimise_less(compiled_fmt -O1)
optimise_less(platform -Og)
optimise_less(diagnose -O2)
optimise_less(stress -Og)
optimise_less(show -O1)
optimise_less(clumsy-crucible -O1)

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
