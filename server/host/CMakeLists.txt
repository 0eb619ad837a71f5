find_package(Threads REQUIRED)

ghould_library(ghould_host
  SOURCES
    datagram_batch.cpp
    doorkeeper.cpp
    gate.cpp
    guest.cpp
    host.cpp
    host_log.cpp
    input_buffer.cpp
    load_gauge.cpp
    lobby.cpp
    match_runner.cpp
    outbox.cpp
    port.cpp
    reception.cpp
    room.cpp
    room_publish.cpp
    rooms.cpp
    roster.cpp
    tick_schedule.cpp
    vitals.cpp
    workers.cpp
  PUBLIC ghould_admission ghould_replay ghould_replication ghould_sim Threads::Threads
  PRIVATE ghould_support)
