ghould_library(ghould_world
  SOURCES
    corridor.cpp
    crowd.cpp
    crowd_motion.cpp
    landmarks.cpp
    panels.cpp
    player_map.cpp
    ray_scene.cpp
    reach.cpp
    route_search.cpp
    router.cpp
    separation.cpp
    sheaf.cpp
    sightlines.cpp
    signposts.cpp
    spatial_grid.cpp
    squad.cpp
    stuck_watch.cpp
    world.cpp
  PUBLIC ghould_level
  PRIVATE embree)
