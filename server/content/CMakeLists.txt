# The data files go into the program as text, so that it runs from anywhere.
function(embed_toml kind name)
  set(path ${PROJECT_SOURCE_DIR}/server/data/${name})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  file(READ ${path} text)
  set(bundled_texts
    "${bundled_texts}\n{DataText::Kind::${kind}, \"${name}\", R\"toml(${text})toml\"}," PARENT_SCOPE)
endfunction()

embed_toml(rules rules.toml)
file(GLOB monster_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/server/data
  ${PROJECT_SOURCE_DIR}/server/data/monsters/*.toml)
foreach(file ${monster_files})
  embed_toml(monster ${file})
endforeach()
configure_file(bundled_data.cpp.in ${GHOULD_GENERATED_DIR}/bundled_data.cpp @ONLY)

ghould_library(ghould_content
  SOURCES
    ${GHOULD_GENERATED_DIR}/bundled_data.cpp
    data_files.cpp
    edge_conditions.cpp
    load_stage.cpp
    monster_file.cpp
    monster_states.cpp
    registry.cpp
    rules_file.cpp
    scenario_file.cpp
    state_kinds.cpp
    value_reader.cpp
  PUBLIC ghould_sim
  PRIVATE ghould_modes)
# Depending on what it inlines, GCC 12 takes a copy of an empty std::optional for a fault.
target_compile_options(ghould_content PRIVATE
  $<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:-Wno-maybe-uninitialized>)
