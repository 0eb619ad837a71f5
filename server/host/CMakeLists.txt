ghould_library(ghould_host
  SOURCES host.cpp input_buffer.cpp lobby.cpp os_random.cpp room.cpp rooms.cpp tick_schedule.cpp
  PUBLIC ghould_replication ghould_sim
  PRIVATE spdlog::spdlog)
