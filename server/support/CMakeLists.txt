ghould_library(ghould_support
  SOURCES files.cpp spelling.cpp toml_table.cpp
  PUBLIC ghould_protocol
  PRIVATE PkgConfig::toml)
