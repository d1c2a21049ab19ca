add_library(sweep OBJECT kernel.cpp long_runs.cpp sweep.cpp tile_queue.cpp tiles.cpp)
target_include_directories(sweep SYSTEM PRIVATE ${HWY_INCLUDE_DIR})

set_source_files_properties(kernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # Unrolling loops whose length it does not know would double the time to compile, for nothing.
  set(kernel_options --param=max-peel-branches=1 -fno-unswitch-loops -fno-split-loops)
  if(MINGW)
    # It may spill vectors to a stack that is not aligned for them (GCC bug 54412).
    list(APPEND kernel_options -Wa,-muse-unaligned-vector-move)
  endif()
  set_source_files_properties(kernel.cpp PROPERTIES COMPILE_OPTIONS "${kernel_options}")
endif()
