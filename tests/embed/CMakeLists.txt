# These see ghould as a game does, through the two shared libraries.
ghould_test(embed_tests
  SOURCES local_match_test.cpp server_test.cpp
  LIBRARIES ghould::client ghould::server ghould_test_support)
add_dependencies(embed_tests ghould)
set_target_properties(embed_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
