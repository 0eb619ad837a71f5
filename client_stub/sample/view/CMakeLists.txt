ghould_library(ghould_view
  SOURCES
    aim.cpp
    convex.cpp
    floor_plan.cpp
    timeline.cpp
    use_prompt.cpp
  PUBLIC ghould_protocol)
