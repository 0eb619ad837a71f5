ghould_library(ghould_brain
  SOURCES
    roamer.cpp
    walker.cpp
  PUBLIC ghould_protocol)
