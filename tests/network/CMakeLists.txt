ghould_library(ghould_rig
  SOURCES rig.cpp
  PUBLIC ghould_bots ghould_content ghould_host ghould_test_support)
target_compile_options(ghould_rig PRIVATE -O0)

ghould_test(network_tests
  SOURCES
    bad_link_test.cpp
    client_test.cpp
    codec_test.cpp
    endpoint_test.cpp
    fixtures_test.cpp
    handshake_test.cpp
    interest_test.cpp
    malformed_test.cpp
    picture_test.cpp
    play_test.cpp
    rejoin_test.cpp
    scenery_codec_test.cpp
    seats_test.cpp
    serve_test.cpp
    sightlines_test.cpp
    swarm_test.cpp
    timing_test.cpp
  LIBRARIES
    ghould_rig PkgConfig::enet)
add_dependencies(network_tests ghould ghould_levels)
if(GHOULD_BUILD_CLIENT)
  target_sources(network_tests PRIVATE headless_test.cpp)
  add_dependencies(network_tests ghoul-client)
endif()
# One file, so that GoogleTest's headers are compiled once.
set_target_properties(network_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
