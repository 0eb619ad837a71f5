cmake_minimum_required(VERSION 3.25)
project(ghould VERSION 0.1.0 LANGUAGES C CXX)

option(GHOULD_BUILD_CLIENT "Build ghoul-client, which needs SDL2" ON)
option(GHOULD_BUILD_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(GHOULD_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(.cmake/dependencies.cmake)
include(.cmake/targets.cmake)

add_subdirectory(protocol)
add_subdirectory(client_stub)
add_subdirectory(server)
add_subdirectory(navmeshes)

if(GHOULD_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
