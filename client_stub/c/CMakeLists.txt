# The programs and the shared library use the same objects. With every symbol hidden, nothing can
# be interposed, so calls stay direct and are inlined as they are in a program.
set_target_properties(ghould_protocol ghould_net ghould_client PROPERTIES
  POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)

add_library(ghould_c SHARED engine_frame.cpp ghould_client.cpp plain_picture.cpp)
ghould_configure(ghould_c)
target_link_libraries(ghould_c PRIVATE ghould_client)
target_include_directories(ghould_c INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
target_link_options(ghould_c PRIVATE
  "$<$<PLATFORM_ID:Linux>:LINKER:--version-script=${exports},--no-undefined>")
# SOVERSION changes when a struct or a signature does.
set_target_properties(ghould_c PROPERTIES
  OUTPUT_NAME ghould_client
  SOVERSION 1
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
  LINK_DEPENDS ${exports}
  WINDOWS_EXPORT_ALL_SYMBOLS ON)

ghould_program(ghould-c-example SOURCES example.c LIBRARIES ghould_c)
set_target_properties(ghould-c-example PROPERTIES C_STANDARD 11 C_EXTENSIONS OFF)
