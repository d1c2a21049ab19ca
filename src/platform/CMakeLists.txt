add_library(platform STATIC process.cpp)
target_link_libraries(platform PRIVATE compiled_fmt)
