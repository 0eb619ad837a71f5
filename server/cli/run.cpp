#include <filesystem>
#include <iostream>
#include <string>

#include "ghould/game.h"
#include "protocol/command_line.h"
#include "server/cli/commands.h"
#include "server/level/long_bake.h"

int ghould::game::run(int argc, char** argv) {
  long_bake_aids() = {[](std::string_view news) { std::cerr << news << '\n'; },
                      BakeCache::of_user()};
  const std::string name = std::filesystem::path(argv[0]).filename();
  return run_program(name.c_str(), argc, argv, [](CLI::App& app) {
    app.description("An authoritative game server for co-op horror and stealth games.");
    app.require_subcommand(1);
    add_bake_command(app);
    add_check_command(app);
    add_explain_command(app);
    add_health_command(app);
    add_keygen_command(app);
    add_path_command(app);
    add_replay_command(app);
    add_serve_command(app);
    add_simulate_command(app);
    add_token_command(app);
  });
}
