ghould_test(modes_tests
  SOURCES control_test.cpp escape_test.cpp hosting_test.cpp own_states_test.cpp
  LIBRARIES ghould_rig nlohmann_json::nlohmann_json)
