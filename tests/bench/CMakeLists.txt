ghould_program(ghould-bench
  SOURCES
    bake_bench.cpp
    bare_udp.cpp
    bestiary_bench.cpp
    bots_bench.cpp
    clients_bench.cpp
    commands_bench.cpp
    horde_bench.cpp
    hordes_bench.cpp
    hosted_bots.cpp
    main.cpp
    matches_bench.cpp
    plain_recast.cpp
    quality_bench.cpp
    ready_bench.cpp
    routes_bench.cpp
    timed_horde.cpp
    tuned_crowd.cpp
    view_bench.cpp
    workloads.cpp
  LIBRARIES
    CLI11::CLI11 ghould_allocation_count ghould_bots ghould_host ghould_test_scenes Recast::Detour
    Recast::DetourCrowd)
target_link_libraries(ghould-bench PRIVATE Recast::Recast TBB::tbb)
add_dependencies(ghould-bench ghould ghould_levels)
