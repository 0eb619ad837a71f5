# Bakes each bundled level to NAME.ghl, where the library looks for it.
set(baked_levels)
foreach(level arena compound manor)
  set(source ${CMAKE_CURRENT_SOURCE_DIR}/${level})
  add_custom_command(OUTPUT ${GHOULD_LEVEL_DIR}/${level}.ghl
    COMMAND ${CMAKE_COMMAND} -E make_directory ${GHOULD_LEVEL_DIR}
    COMMAND ghould bake ${source}.toml -o ${GHOULD_LEVEL_DIR}/${level}.ghl
    DEPENDS ghould ${source}.toml ${source}.obj
    VERBATIM)
  list(APPEND baked_levels ${GHOULD_LEVEL_DIR}/${level}.ghl)
endforeach()
add_custom_target(ghould_levels ALL DEPENDS ${baked_levels})
