# They know ghould only as a game does.
ghould_library(ghould_modes
  SOURCES escape.cpp survival.cpp
  PUBLIC ghould_api
  PRIVATE fmt::fmt)
