# Until 1.0, each minor version may change the API.
ghould_shared_library(ghould_server NAME server
  SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
  SOURCES local_match.cpp server.cpp
  # Nothing in the library calls run(), so the linker would leave it out.
  LIBRARIES $<LINK_LIBRARY:WHOLE_ARCHIVE,ghould_cli>)
ghould_make_shareable(ghould_server)
set_target_properties(ghould_server PROPERTIES VERSION ${PROJECT_VERSION})

# All that a game's own code is given. Its modes and states are part of the simulation.
target_include_directories(ghould_server INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/server/api>)
target_compile_features(ghould_server INTERFACE cxx_std_20)
target_compile_options(ghould_server INTERFACE -ffp-contract=off)

# Building a game bakes the bundled levels. `ghould` is what bakes them, so it cannot wait for them.
add_library(ghould_after_levels INTERFACE)
add_dependencies(ghould_after_levels ghould_levels)
target_link_libraries(ghould_server INTERFACE
  $<BUILD_INTERFACE:$<$<NOT:$<STREQUAL:$<TARGET_PROPERTY:NAME>,ghould>>:ghould_after_levels>>)
