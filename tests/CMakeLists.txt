find_package(GTest REQUIRED)
include(GoogleTest)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

# ghould_test(name SOURCES ... LIBRARIES ...)
function(ghould_test target)
  ghould_program(${target} ${ARGN})
  target_link_libraries(${target} PRIVATE GTest::gmock_main)
  # Tests wait on the libraries, not on their own code, and optimising it doubles the build time.
  target_compile_options(${target} PRIVATE -O0)
  gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT ${GHOULD_TEST_SECONDS})
endfunction()

add_subdirectory(support)
add_subdirectory(scenes)

add_subdirectory(level)

add_subdirectory(network)
add_subdirectory(ops)
add_subdirectory(admission)
add_subdirectory(host)
add_subdirectory(modes)

add_subdirectory(client)
add_subdirectory(bindings)

add_subdirectory(world)
add_subdirectory(scenario)
add_subdirectory(balance)
add_subdirectory(check)
add_subdirectory(replay)
add_subdirectory(page)

add_subdirectory(embed)
add_subdirectory(package)

add_subdirectory(bench)
add_subdirectory(fuzz)
