ghould_library(ghould_client_support
  SOURCES
    interrupt.cpp)
