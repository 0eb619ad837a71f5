ghould_library(ghould_balance
  SOURCES bot_team.cpp rounds.cpp table.cpp
  PUBLIC ghould_host
  PRIVATE nlohmann_json::nlohmann_json)
