ghould_test(host_tests
  SOURCES
    drain_test.cpp isolation_test.cpp limits_test.cpp load_gauge_test.cpp matches_test.cpp
    workers_test.cpp
  LIBRARIES ghould_rig PkgConfig::enet)
set_target_properties(host_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
