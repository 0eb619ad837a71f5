ghould_test(ops_tests
  SOURCES
    admin_test.cpp
    agones_test.cpp
    allocation_test.cpp
    cores_test.cpp
    drain_test.cpp
    keys_test.cpp
    log_test.cpp
  LIBRARIES ghould_ops ghould_rig nlohmann_json::nlohmann_json PkgConfig::httplib)
add_dependencies(ops_tests ghould ghould_levels)
# One file, so that GoogleTest's headers are compiled once.
set_target_properties(ops_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
