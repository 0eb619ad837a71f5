ghould_library(ghould_view
  SOURCES
    aim.cpp
    cast.cpp
    floor_plan.cpp
    presence.cpp
    round_words.cpp
    sight.cpp
    storeys.cpp
    use_prompt.cpp
  PUBLIC ghould_brain ghould_client)
