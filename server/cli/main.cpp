#include <iostream>

#include "protocol/command_line.h"
#include "server/cli/commands.h"
#include "server/level/long_bake.h"

int main(int argc, char** argv) {
  ghould::long_bake_aids() = {[](std::string_view news) { std::cerr << news << '\n'; },
                              ghould::BakeCache::of_user()};
  return ghould::run_program("ghould", argc, argv, [](CLI::App& app) {
    app.description("An authoritative game server for co-op horror and stealth games.");
    app.require_subcommand(1);
    ghould::add_bake_command(app);
    ghould::add_check_command(app);
    ghould::add_explain_command(app);
    ghould::add_health_command(app);
    ghould::add_keygen_command(app);
    ghould::add_path_command(app);
    ghould::add_replay_command(app);
    ghould::add_serve_command(app);
    ghould::add_simulate_command(app);
    ghould::add_token_command(app);
  });
}
