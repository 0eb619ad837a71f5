ghould_library(ghould_client_support
  SOURCES
    interrupt.cpp
    tick_pacer.cpp)
