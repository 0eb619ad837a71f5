ghould_test(brain_tests
  SOURCES brain_test.cpp
  LIBRARIES ghould_brain ghould_test_support)
add_dependencies(brain_tests ghould_levels)

if(GHOULD_BUILD_CLIENT)
  ghould_test(view_tests
    SOURCES floor_plan_test.cpp motion_test.cpp
    LIBRARIES ghould_test_support ghould_view)
endif()
