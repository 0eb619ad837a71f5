# Bakes each bundled level to share/ghould/levels/NAME.ghl, beside the programs' bin folder.
set(baked_dir ${PROJECT_BINARY_DIR}/share/ghould/levels)
set(baked_levels)
foreach(level arena compound manor)
  set(source ${CMAKE_CURRENT_SOURCE_DIR}/${level})
  add_custom_command(OUTPUT ${baked_dir}/${level}.ghl
    COMMAND ${CMAKE_COMMAND} -E make_directory ${baked_dir}
    COMMAND ghould bake ${source}.toml -o ${baked_dir}/${level}.ghl
    DEPENDS ghould ${source}.toml ${source}.obj
    VERBATIM)
  list(APPEND baked_levels ${baked_dir}/${level}.ghl)
endforeach()
add_custom_target(ghould_levels ALL DEPENDS ${baked_levels})
