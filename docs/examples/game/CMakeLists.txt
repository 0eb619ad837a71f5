cmake_minimum_required(VERSION 3.25)
project(vigil LANGUAGES C CXX)

set(GHOULD_GIT_URL "" CACHE STRING "Build ghould from this repository, and do not look for an install")
set(GHOULD_GIT_TAG main CACHE STRING "The branch, tag or commit to build")
if(GHOULD_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(ghould GIT_REPOSITORY ${GHOULD_GIT_URL} GIT_TAG ${GHOULD_GIT_TAG})
  FetchContent_MakeAvailable(ghould)
elseif(NOT TARGET ghould::server)
  find_package(ghould 0.1 REQUIRED)
endif()

# The monster file goes into the program, so that it runs from anywhere.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS moth.toml)
file(READ moth.toml moth)
file(CONFIGURE OUTPUT moth_file.h @ONLY CONTENT [[
constexpr const char* kMothFile = R"toml(@moth@)toml";
]])

add_executable(vigil main.cpp)
target_include_directories(vigil PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(vigil PRIVATE ghould::server)

add_executable(vigil-flare flare.c)
target_link_libraries(vigil-flare PRIVATE ghould::client)
