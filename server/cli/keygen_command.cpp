#include <memory>

#include <CLI/CLI.hpp>

#include "server/admission/key_file.h"
#include "server/cli/commands.h"

namespace ghould {
namespace {

struct KeygenOptions {
  std::string output;
  bool rotate = false;
};

}  // namespace

void add_keygen_command(CLI::App& app) {
  auto options = std::make_shared<KeygenOptions>();
  CLI::App* command = app.add_subcommand("keygen", "Make the key that join tokens are minted with");
  command->add_option("-o,--output", options->output, "The key file, which only you can read")
      ->required();
  command->add_flag("--rotate", options->rotate,
                    "Put a new key in front in an existing file, and keep only its former first");
  command->callback(
      [options] { (options->rotate ? rotate_key_file : create_key_file)(options->output); });
}

}  // namespace ghould
