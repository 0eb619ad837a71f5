ghould_test(client_tests
  SOURCES arena.cpp bots_test.cpp brain_test.cpp escape_test.cpp measuring_test.cpp
  LIBRARIES ghould_bots ghould_test_support nlohmann_json::nlohmann_json)
add_dependencies(client_tests ghoul-bots ghould ghould_levels)

if(GHOULD_BUILD_CLIENT)
  target_sources(client_tests PRIVATE
    controls_test.cpp floor_plan_test.cpp motion_test.cpp sample_client_test.cpp
    spectating_test.cpp)
  target_link_libraries(client_tests PRIVATE ghould_view)
  add_dependencies(client_tests ghoul-client)
endif()
