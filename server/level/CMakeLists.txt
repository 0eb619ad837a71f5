ghould_library(ghould_level
  SOURCES
    bake.cpp
    bake_settings.cpp
    floor_areas.cpp
    level.cpp
    level_hash.cpp
    marker.cpp
    obj_reader.cpp
    tile_floor.cpp
    tile_grid.cpp
    tile_polygons.cpp
    triangle_index.cpp
    triangle_mesh.cpp
    triangulate.cpp
  PUBLIC ghould_support
  PRIVATE PkgConfig::xxhash Recast::Recast TBB::tbb)
