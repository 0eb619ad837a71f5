#include "tests/client/arena.h"

#include <stdexcept>
#include <utility>

#include "tests/support/level_builder.h"

namespace ghould {
namespace {

std::vector<std::string> serve_arena(const TempDir& files, std::vector<std::string> options,
                                     const std::string& markers) {
  files.write("arena.obj", LevelBuilder().floor({-3, -4}, {3, 4}).obj());
  const auto level = files.write("arena.toml", R"(
    mesh = "arena.obj"
    marker = [{ kind = "player_spawn", at = [0, 0, 2] }, )" +
                                                   markers + "]");
  options.insert(options.begin(), {"serve", "--port", "0", "--level", level.string()});
  return options;
}

}  // namespace

Arena::Arena(std::vector<std::string> options, const std::string& markers)
    : server_(program_path("ghould"), serve_arena(files_, std::move(options), markers)) {
  const auto ready = server_.wait_for_line("--connect ");
  if (!ready) {
    throw std::runtime_error("the server did not start: " + server_.err());
  }
  address_ = address_to_join(*ready);
}

std::vector<std::string> Arena::with(std::vector<std::string> arguments) const {
  arguments.insert(arguments.end(), {"--connect", address_});
  return arguments;
}

}  // namespace ghould
