ghould_program(ghould-bench
  SOURCES
    bare_udp.cpp
    bestiary_bench.cpp
    bots_bench.cpp
    clients_bench.cpp
    horde_bench.cpp
    hosted_bots.cpp
    main.cpp
    matches_bench.cpp
    quality_bench.cpp
    routes_bench.cpp
    tuned_crowd.cpp
    view_bench.cpp
  LIBRARIES
    CLI11::CLI11 ghould_allocation_count ghould_bots ghould_host ghould_test_scenes Recast::Detour
    Recast::DetourCrowd)
