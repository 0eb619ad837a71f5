# Only the fuzz preset can link these. The others list them, so that they are linted.
ghould_program(ghould-fuzz
  SOURCES
    bake_target.cpp
    from_client_target.cpp
    from_server_target.cpp
    main.cpp
    mesh_target.cpp
    recording_target.cpp
    sample_level.cpp
    session_target.cpp
    toml_target.cpp
    visitor.cpp
    ../network/rig.cpp
  LIBRARIES
    ghould_client ghould_content ghould_host ghould_test_support PkgConfig::xxhash spdlog::spdlog)
target_link_options(ghould-fuzz PRIVATE -fsanitize=fuzzer)
set_target_properties(ghould-fuzz PROPERTIES EXCLUDE_FROM_ALL ON)
