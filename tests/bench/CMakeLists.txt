ghould_program(ghould-bench
  SOURCES bestiary_bench.cpp horde_bench.cpp main.cpp quality_bench.cpp routes_bench.cpp tuned_crowd.cpp
  LIBRARIES CLI11::CLI11 ghould_allocation_count ghould_test_scenes Recast::Detour Recast::DetourCrowd)
