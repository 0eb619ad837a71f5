ghould_library(ghould_brain
  SOURCES
    brain.cpp
    errands.cpp
    escaper.cpp
    fighter.cpp
    lookout.cpp
    roamer.cpp
    round.cpp
    sneak.cpp
    walker.cpp
  PUBLIC ghould_protocol
  PRIVATE nlohmann_json::nlohmann_json)
