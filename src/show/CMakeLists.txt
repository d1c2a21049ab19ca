add_library(show STATIC answer.cpp explanation.cpp json.cpp judgement.cpp map.cpp svg.cpp)
target_link_libraries(show PUBLIC diagnose compiled_fmt PRIVATE nlohmann_json::nlohmann_json)
set_source_files_properties(json.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-Os>)
