# The page's own files go into the program as text, so that it runs from anywhere.
function(embed_web variable)
  foreach(name ${ARGN})
    set(path ${CMAKE_CURRENT_SOURCE_DIR}/web/${name})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    file(READ ${path} text)
    string(APPEND joined "${text}")
  endforeach()
  set(${variable} "${joined}" PARENT_SCOPE)
endfunction()

embed_web(web_body body.html)
embed_web(web_style style.css)
# They make up one module, and each uses only those before it.
embed_web(web_script
  match.js view.js sight.js floor.js actors.js map.js timeline.js events.js inspector.js main.js)
configure_file(web_files.cpp.in ${GHOULD_GENERATED_DIR}/web_files.cpp @ONLY)

ghould_library(ghould_page
  SOURCES
    ${GHOULD_GENERATED_DIR}/web_files.cpp
    channel.cpp
    chronicle.cpp
    floor_plan.cpp
    page.cpp
    page_data.cpp
    page_notes.cpp
    shell_word.cpp
    sight_walls.cpp
  PUBLIC ghould_replay ghould_replication
  PRIVATE nlohmann_json::nlohmann_json PkgConfig::sodium)
