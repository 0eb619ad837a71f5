find_program(MCS mcs REQUIRED)
# Another Python that comes first on PATH would not see the system's packages.
find_program(SYSTEM_PYTHON python3 HINTS /usr/bin REQUIRED)
set(python_path ${PROJECT_BINARY_DIR}/python:${PROJECT_SOURCE_DIR}/client_stub/python)

set(csharp Client.cs Example.cs Native.cs Types.cs)
list(TRANSFORM csharp PREPEND ${PROJECT_SOURCE_DIR}/client_stub/csharp/)
# Beside the shared library, where Mono looks for it.
set(example ${PROJECT_BINARY_DIR}/lib/Example.exe)
add_custom_command(OUTPUT ${example}
  COMMAND ${MCS} -warnaserror -codepage:utf8 -out:${example} ${csharp}
  DEPENDS ${csharp})
add_custom_target(ghould_csharp_example DEPENDS ${example})

ghould_test(bindings_tests
  SOURCES
    c_api_test.cpp
    engine_frame_test.cpp
    examples_test.cpp
    golden_test.cpp
    ${PROJECT_SOURCE_DIR}/client_stub/c/engine_frame.cpp
  LIBRARIES ghould_c ghould_net ghould_test_support nlohmann_json::nlohmann_json)
target_compile_definitions(bindings_tests PRIVATE
  GHOULD_C_COMPILER="${CMAKE_C_COMPILER}"
  GHOULD_C_LIBRARY="$<TARGET_FILE:ghould_c>"
  GHOULD_CSHARP_EXAMPLE="${example}"
  GHOULD_PYTHON="${SYSTEM_PYTHON}"
  GHOULD_PYTHON_PATH="${python_path}")
add_dependencies(bindings_tests ghould ghould-c-example ghould_csharp_example ghould_python)
# One file, so that GoogleTest's headers are compiled once.
set_target_properties(bindings_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

set(here ${CMAKE_CURRENT_SOURCE_DIR})
add_test(NAME GoldenPackets.InPython COMMAND ${SYSTEM_PYTHON} -B ${here}/golden_test.py)
set_tests_properties(GoldenPackets.InPython PROPERTIES ENVIRONMENT PYTHONPATH=${python_path})
add_test(NAME Schemas.ConformToTheirBaselines
  COMMAND ${here}/conform_test.sh $<TARGET_FILE:flatbuffers::flatc>)
add_test(NAME ClientLibrary.IsPortable
  COMMAND ${here}/portability_test.sh ${CMAKE_C_COMPILER} $<TARGET_FILE:ghould_protocol>
          $<TARGET_FILE:ghould_net> $<TARGET_FILE:ghould_client>)
