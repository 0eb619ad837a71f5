# SOVERSION changes when a struct or a signature does.
ghould_shared_library(ghould_c NAME client SOVERSION 1
  SOURCES engine_frame.cpp ghould_client.cpp plain_picture.cpp
  LIBRARIES ghould_client)
target_include_directories(ghould_c INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
set_target_properties(ghould_c PROPERTIES WINDOWS_EXPORT_ALL_SYMBOLS ON)

ghould_program(ghould-c-example SOURCES example.c LIBRARIES ghould_c)
set_target_properties(ghould-c-example PROPERTIES C_STANDARD 11 C_EXTENSIONS OFF)
