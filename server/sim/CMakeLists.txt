ghould_library(ghould_sim
  SOURCES
    default_markers.cpp
    match.cpp
    match_hash.cpp
    players.cpp
    scenario_run.cpp
    stage.cpp
  PUBLIC ghould_ai ghould_brain
  PRIVATE PkgConfig::xxhash)
