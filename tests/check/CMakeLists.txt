ghould_test(check_tests
  SOURCES command_test.cpp marker_test.cpp mesh_test.cpp node_test.cpp
  LIBRARIES ghould_check ghould_test_scenes nlohmann_json::nlohmann_json)
add_dependencies(check_tests ghould ghould_levels)
