ghould_library(ghould_view
  SOURCES
    aim.cpp
    cast.cpp
    floor_plan.cpp
    presence.cpp
    sight.cpp
    storeys.cpp
    use_prompt.cpp
  PUBLIC ghould_client)
