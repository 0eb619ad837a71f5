set(here ${CMAKE_CURRENT_SOURCE_DIR})
add_test(NAME Package.HeadersStandAlone COMMAND ${here}/headers_test.sh ${CMAKE_CXX_COMPILER})

# The tests build it outside the checkout. It is listed here so that it is linted.
add_subdirectory(${PROJECT_SOURCE_DIR}/docs/examples/game example EXCLUDE_FROM_ALL)

# A game that is built without a sanitizer cannot load a library that needs one.
if(GHOULD_INSTALL AND NOT GHOULD_SANITIZERS)
  add_test(NAME Package.Installs
    COMMAND ${here}/install_test.sh ${PROJECT_BINARY_DIR} ${CMAKE_C_COMPILER})
  add_test(NAME Package.IsFetched COMMAND ${here}/fetch_test.sh ${PROJECT_BINARY_DIR})
  set_tests_properties(Package.Installs PROPERTIES TIMEOUT ${GHOULD_TEST_SECONDS})
  # It builds on every core.
  set_tests_properties(Package.IsFetched PROPERTIES TIMEOUT 1200 RUN_SERIAL ON)
endif()
