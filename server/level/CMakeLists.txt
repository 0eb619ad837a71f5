ghould_library(ghould_level
  SOURCES
    bake.cpp
    bake_cache.cpp
    bake_file_decode.cpp
    bake_file_encode.cpp
    bake_header.cpp
    bake_settings.cpp
    block_rules.cpp
    body_sizes.cpp
    data_text.cpp
    door_areas.cpp
    door_leaves.cpp
    draco_reader.cpp
    edge_distances.cpp
    floor_areas.cpp
    floor_spans.cpp
    gltf_accessor.cpp
    gltf_mesh.cpp
    gltf_meshopt.cpp
    gltf_model.cpp
    gltf_node.cpp
    gltf_reader.cpp
    installation.cpp
    level.cpp
    level_hash.cpp
    long_bake.cpp
    marker.cpp
    marker_pose.cpp
    mesh_import.cpp
    node_marker.cpp
    node_name.cpp
    obj_reader.cpp
    passages.cpp
    solid_rows.cpp
    tile_detail.cpp
    tile_floor.cpp
    tile_grid.cpp
    tile_polygons.cpp
    triangle_index.cpp
    triangle_mesh.cpp
    triangulate.cpp
  PUBLIC ghould_support
  PRIVATE gltf_libraries nlohmann_json::nlohmann_json PkgConfig::xxhash Recast::Recast TBB::tbb)
ghould_schemas(ghould_level bake_file.fbs)
target_compile_definitions(ghould_level PRIVATE GHOULD_LIB_TO_LEVELS="${GHOULD_LIB_TO_LEVELS}")
