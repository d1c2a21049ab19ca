add_library(sweep OBJECT kernel.cpp long_runs.cpp sweep.cpp tile_queue.cpp tiles.cpp)
target_include_directories(sweep SYSTEM PRIVATE ${HWY_INCLUDE_DIR})

set_source_files_properties(kernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # Copying loops whose length it does not know would only make it slow to compile.
  set(kernel_options --param=max-peel-branches=1 --param=max-unswitch-insns=0)
  # For clang-tidy, which is given these options too.
  list(APPEND kernel_options -Wno-unused-command-line-argument)
  if(MINGW)
    # It may spill vectors to a stack that is not aligned for them (GCC bug 54412).
    list(APPEND kernel_options -Wa,-muse-unaligned-vector-move)
  endif()
  set_source_files_properties(kernel.cpp PROPERTIES COMPILE_OPTIONS "${kernel_options}")
endif()
