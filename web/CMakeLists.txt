# The engine of the web page: the program's layers and bridge/, compiled to WebAssembly. It is a
# project of its own, so a native build knows nothing of it. `./dev web` runs it.
cmake_minimum_required(VERSION 3.22)
project(clumsy_crucible_page LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
cmake_path(GET PROJECT_SOURCE_DIR PARENT_PATH root)

# The folder that holds these libraries also holds the system's C library, which must not be seen.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/libraries)
foreach(header fmt/format.h hwy/highway.h)
  cmake_path(GET header PARENT_PATH library)
  find_path(${library}_parent ${header} PATHS /usr/local/include /usr/include /opt/homebrew/include
            NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${${library}_parent}/${library} ${PROJECT_BINARY_DIR}/libraries/${library}
       SYMBOLIC)
endforeach()
include_directories(SYSTEM ${PROJECT_BINARY_DIR}/libraries)
include_directories(${root}/src ${root}/include .)

add_compile_definitions(FMT_HEADER_ONLY HWY_COMPILE_ONLY_STATIC NDEBUG)
add_compile_options(-msimd128 -fwasm-exceptions
                    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion)

# A folder compiles far faster as one file. Highway includes the sweep's kernel in its own way.
function(add_folders target)
  foreach(folder ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS ${root}/${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/(json|stress)[a-z_]*\\.cpp$")
    target_sources(${target} PRIVATE ${sources})
    list(FILTER sources EXCLUDE REGEX "/kernel\\.cpp$")
    cmake_path(GET folder FILENAME group)
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

add_library(searches OBJECT)
add_folders(searches src/solver/puzzle src/solver/parse src/solver/sweep src/solver/search
            src/debugger/diagnose)
target_compile_options(searches PRIVATE -O2)

# The rest gains nothing from more, and compiles faster for it.
add_executable(engine $<TARGET_OBJECTS:searches>)
add_folders(engine src/debugger/check src/show web/bridge)
target_compile_options(engine PRIVATE -Oz)
# The page forbids eval, and hands over the WebAssembly as bytes.
target_link_options(engine PRIVATE -O1 -msimd128 -fwasm-exceptions --bind --no-entry
                    -sMODULARIZE -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
                    -sINCOMING_MODULE_JS_API=wasmBinary -sALLOW_MEMORY_GROWTH)
