ghould_library(ghould_brain
  SOURCES
    brain.cpp
    fighter.cpp
    lookout.cpp
    roamer.cpp
    sneak.cpp
    walker.cpp
  PUBLIC ghould_protocol)
