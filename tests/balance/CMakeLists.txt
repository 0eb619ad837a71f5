ghould_test(balance_tests
  SOURCES balance_test.cpp
  LIBRARIES ghould_balance ghould_test_support nlohmann_json::nlohmann_json)
add_dependencies(balance_tests ghould)
