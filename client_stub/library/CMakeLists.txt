ghould_library(ghould_client
  SOURCES
    client.cpp
    connection.cpp
    known_world.cpp
    level_cache.cpp
    nav_download.cpp
    play.cpp
    predictor.cpp
    server_clock.cpp
  PUBLIC ghould_net)
