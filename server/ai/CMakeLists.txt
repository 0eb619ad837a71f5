ghould_library(ghould_ai
  SOURCES
    mind.cpp
    senses.cpp
    state_runner.cpp
    states/patrol.cpp
    states/pursue.cpp
    states/strike.cpp
    states/wait.cpp
    states/wander.cpp
  PUBLIC ghould_world)
