ghould_test(replay_tests
  SOURCES
    explain_test.cpp
    file_test.cpp
    folder_test.cpp
    live_tuning_test.cpp
    networked_test.cpp
    replay_test.cpp
    ../scenario/play.cpp
  LIBRARIES ghould_rig nlohmann_json::nlohmann_json)
add_dependencies(replay_tests ghould)
# One file, so that GoogleTest's headers are compiled once.
set_target_properties(replay_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
