ghould_library(ghould_view
  SOURCES
    convex.cpp
    floor_plan.cpp
    timeline.cpp
  PUBLIC ghould_protocol)
