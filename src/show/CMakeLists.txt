add_library(show STATIC answer.cpp explanation.cpp json.cpp judgement.cpp map.cpp svg.cpp svg_layout.cpp)
target_link_libraries(show PUBLIC diagnose compiled_fmt PRIVATE nlohmann_json::nlohmann_json)
optimise_less(json.cpp -Og)
