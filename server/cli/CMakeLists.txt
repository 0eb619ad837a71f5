ghould_program(ghould
  SOURCES
    main.cpp
  LIBRARIES
    CLI11::CLI11
    ghould_support)
