ghould_library(ghould_cli
  SOURCES
    bake_command.cpp
    balance_run.cpp
    check_command.cpp
    explain_command.cpp
    health_command.cpp
    keygen_command.cpp
    live_tuning.cpp
    outputs.cpp
    path_command.cpp
    replay_command.cpp
    replay_options.cpp
    run.cpp
    serve_command.cpp
    serve_options.cpp
    serve_setup.cpp
    serve_signals.cpp
    service.cpp
    simulate_command.cpp
    token_command.cpp
    trace.cpp
  PUBLIC
    CLI11::CLI11
    ghould_admission
    ghould_balance
    ghould_check
    ghould_content
    ghould_host
    ghould_ops
    ghould_page
    nlohmann_json::nlohmann_json
    ghould_support)
target_compile_definitions(ghould_cli PRIVATE GHOULD_VERSION="${PROJECT_VERSION}")

ghould_program(ghould SOURCES main.cpp LIBRARIES ghould::server)
# One path serves both trees. CMake's own for the build would end in the working folder.
set_target_properties(ghould PROPERTIES
  INSTALL_RPATH $ORIGIN/${GHOULD_BIN_TO_LIB} BUILD_WITH_INSTALL_RPATH ON)
