ghould_test(scenario_tests
  SOURCES
    alert_test.cpp
    body_size_test.cpp
    brute_charger_test.cpp
    combat_test.cpp
    commands_test.cpp
    common_rules_test.cpp
    doors_links_test.cpp
    ghoul_attack_test.cpp
    ghoul_chase_test.cpp
    ghoul_patrol_test.cpp
    ghoul_sight_test.cpp
    glass_test.cpp
    guard_test.cpp
    hearing_test.cpp
    monster_files_test.cpp
    play.cpp
    properties_test.cpp
    rewind_test.cpp
    shooter_test.cpp
    state_runner_test.cpp
    wanderer_test.cpp
  LIBRARIES ghould_allocation_count ghould_test_scenes nlohmann_json::nlohmann_json)
add_dependencies(scenario_tests ghould)

# tests/package holds an unoptimised build to the same hash.
add_test(NAME golden_hash COMMAND ghould simulate ${CMAKE_CURRENT_SOURCE_DIR}/golden.toml --quiet)
set_tests_properties(golden_hash PROPERTIES
  PASS_REGULAR_EXPRESSION "\"hash\":\"9edc657006cfdfd6\"")
