ghould_library(ghould_sim
  SOURCES
    control_actions.cpp
    control_queries.cpp
    default_markers.cpp
    match.cpp
    match_setup.cpp
    match_view.cpp
    mode_runner.cpp
    player_actions.cpp
    players.cpp
    projectiles.cpp
    scenario_run.cpp
    stage.cpp
  PUBLIC ghould_ai ghould_brain
  PRIVATE PkgConfig::xxhash)
