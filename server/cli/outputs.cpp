#include "server/cli/outputs.h"

#include <algorithm>
#include <array>

#include <CLI/Error.hpp>

#include "protocol/error.h"
#include "server/level/extension.h"

namespace ghould {

void check_output(const std::string& flag, const std::filesystem::path& output,
                  const std::filesystem::path& input) {
  constexpr std::array kSources{".toml", ".obj", ".gltf", ".glb", ".bin", ".ghl"};
  std::error_code missing;
  if (std::filesystem::equivalent(input, output, missing) ||
      (std::ranges::count(kSources, extension_of(output)) > 0 && exists(output, missing))) {
    throw CLI::ValidationError(flag, "it would overwrite " + output.string());
  }
  check_folder_of(output);
}

void check_folder_of(const std::filesystem::path& output) {
  std::error_code missing;
  if (!is_directory(std::filesystem::absolute(output).parent_path(), missing)) {
    throw Error("{}: cannot write it: its folder does not exist", output.string());
  }
}

}  // namespace ghould
