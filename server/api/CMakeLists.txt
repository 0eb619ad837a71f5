# The headers that a game is written against. They include nothing but the standard library.
add_library(ghould_api INTERFACE)
target_include_directories(ghould_api INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
