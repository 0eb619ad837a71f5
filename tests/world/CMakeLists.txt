ghould_test(world_tests SOURCES crowd_test.cpp router_test.cpp LIBRARIES ghould_test_scenes)
