ghould_library(ghould_level
  SOURCES
    bake.cpp
    bake_file.cpp
    bake_settings.cpp
    data_text.cpp
    door_areas.cpp
    door_leaves.cpp
    floor_areas.cpp
    gltf_accessor.cpp
    gltf_model.cpp
    gltf_reader.cpp
    level.cpp
    level_hash.cpp
    marker.cpp
    obj_reader.cpp
    passages.cpp
    tile_floor.cpp
    tile_grid.cpp
    tile_polygons.cpp
    triangle_index.cpp
    triangle_mesh.cpp
    triangulate.cpp
  PUBLIC ghould_support
  PRIVATE nlohmann_json::nlohmann_json PkgConfig::tinygltf PkgConfig::xxhash Recast::Recast TBB::tbb)
ghould_schemas(ghould_level bake_file.fbs)
