ghould_test(level_tests
  SOURCES
    bake_command_test.cpp
    bake_file_test.cpp
    bake_test.cpp
    bundled_levels_test.cpp
    compression_test.cpp
    door_test.cpp
    floor_spans_test.cpp
    geometry_test.cpp
    gltf_test.cpp
    level_data_test.cpp
    level_file_test.cpp
    level_frame_test.cpp
    long_bake_test.cpp
    movement_test.cpp
    nav_mesh_test.cpp
    node_marker_test.cpp
    obj_test.cpp
    parts_test.cpp
    passage_test.cpp
    toml_table_test.cpp
    walker_test.cpp
  LIBRARIES
    ghould_brain ghould_test_scenes ghould_world
    nlohmann_json::nlohmann_json PkgConfig::xxhash Recast::Detour Recast::Recast TBB::tbb)
add_dependencies(level_tests ghould_levels)
# One file, so that GoogleTest's headers are compiled once.
set_target_properties(level_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
