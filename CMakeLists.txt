cmake_minimum_required(VERSION 3.25)
project(ghould VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "Authoritative game server for co-op horror and stealth games")

option(GHOULD_BUILD_CLIENT "Build ghoul-client, which needs SDL2" ${PROJECT_IS_TOP_LEVEL})
option(GHOULD_BUILD_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(GHOULD_INSTALL "Build all of ghould, and install it with the project" ${PROJECT_IS_TOP_LEVEL})
option(GHOULD_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)

include(.cmake/dependencies.cmake)
include(.cmake/layout.cmake)
include(.cmake/targets.cmake)

add_subdirectory(protocol)
add_subdirectory(client_stub)
add_subdirectory(server)
add_subdirectory(navmeshes)

if(GHOULD_INSTALL)
  include(.cmake/install.cmake)
elseif(NOT PROJECT_IS_TOP_LEVEL)
  # Only what the game links is built.
  set_property(DIRECTORY PROPERTY EXCLUDE_FROM_ALL ON)
endif()

if(GHOULD_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
