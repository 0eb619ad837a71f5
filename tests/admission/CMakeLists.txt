find_program(SYSTEM_PYTHON python3 HINTS /usr/bin REQUIRED)

ghould_test(admission_tests
  SOURCES
    cipher_test.cpp
    client_test.cpp
    commands_test.cpp
    key_exchange_test.cpp
    key_ring_test.cpp
    keyed_host_test.cpp
    ticket_desk_test.cpp
    token_test.cpp
  LIBRARIES ghould_rig)
target_compile_definitions(admission_tests PRIVATE GHOULD_PYTHON="${SYSTEM_PYTHON}")
add_dependencies(admission_tests ghould)
if(GHOULD_BUILD_CLIENT)
  target_sources(admission_tests PRIVATE programs_test.cpp)
  add_dependencies(admission_tests ghoul-client)
endif()
# One file, so that GoogleTest's headers are compiled once.
set_target_properties(admission_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
