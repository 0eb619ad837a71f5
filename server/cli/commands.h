#pragma once

namespace CLI {  // NOLINT(readability-identifier-naming): CLI11's name
class App;
}

namespace ghould {

// Each adds one subcommand, whose callback does the work. A callback reports unusable input by
// throwing Error, and a wrong call by throwing CLI::ValidationError.
void add_bake_command(CLI::App& app);
void add_check_command(CLI::App& app);
void add_explain_command(CLI::App& app);
void add_health_command(CLI::App& app);
void add_keygen_command(CLI::App& app);
void add_path_command(CLI::App& app);
void add_replay_command(CLI::App& app);
void add_serve_command(CLI::App& app);
void add_simulate_command(CLI::App& app);
void add_token_command(CLI::App& app);

}  // namespace ghould
