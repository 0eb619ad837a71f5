ghould_test(page_tests
  SOURCES channel_test.cpp page_test.cpp
  LIBRARIES ghould_page ghould_test_support nlohmann_json::nlohmann_json)
add_dependencies(page_tests ghould)
