ghould_library(ghould_support
  SOURCES files.cpp log.cpp spelling.cpp toml_table.cpp toml_values.cpp
  PUBLIC ghould_protocol
  PRIVATE nlohmann_json::nlohmann_json spdlog::spdlog PkgConfig::toml)
