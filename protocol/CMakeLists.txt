ghould_library(ghould_protocol
  SOURCES
    geometry.cpp
    movement.cpp
    nav/detour_tiles.cpp
    nav/nav_mesh.cpp
    nav/path_finder.cpp
    nav/surface.cpp
    nav/surface_links.cpp
    nav/surface_walk.cpp
  PUBLIC flatbuffers::flatbuffers fmt::fmt glm::glm
  PRIVATE Recast::Detour)
ghould_schemas(ghould_protocol schema/nav_mesh.fbs)
