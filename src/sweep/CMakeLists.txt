add_library(sweep OBJECT cost_to_go.cpp kernel.cpp sweep.cpp tile_queue.cpp)
target_include_directories(sweep SYSTEM PRIVATE ${HWY_INCLUDE_DIR})

# Highway compiles only the targets that kernel.cpp can choose, and with no CPU feature that
# the kernel does not need.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND NOT EMSCRIPTEN)
  set(highway_options "HWY_DISABLED_TARGETS=(HWY_SSSE3|(HWY_AVX3-1))" HWY_DISABLE_PCLMUL_AES
                      HWY_DISABLE_BMI2_FMA HWY_DISABLE_F16C)
else()
  set(highway_options HWY_COMPILE_ONLY_STATIC)
endif()
set_source_files_properties(kernel.cpp PROPERTIES COMPILE_DEFINITIONS "${highway_options}")
