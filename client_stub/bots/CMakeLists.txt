ghould_library(ghould_bots
  SOURCES
    bot.cpp
    histogram.cpp
    live_run.cpp
    progress_line.cpp
    report.cpp
    swarm.cpp
  PUBLIC ghould_brain ghould_client ghould_client_support
  PRIVATE nlohmann_json::nlohmann_json)

ghould_program(ghoul-bots
  SOURCES
    main.cpp
  LIBRARIES
    CLI11::CLI11
    ghould_bots)
