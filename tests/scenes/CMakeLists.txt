ghould_library(ghould_test_scenes
  SOURCES bestiary.cpp crowd_watch.cpp detour_judge.cpp horde.cpp rooms.cpp
  PUBLIC ghould_content ghould_test_support
  PRIVATE Recast::Detour)

ghould_library(ghould_allocation_count SOURCES allocation_count.cpp PRIVATE Recast::Detour)
