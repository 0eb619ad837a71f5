#include "server/level/installation.h"

#include <cstdint>
#include <fstream>
#include <string>

#include "protocol/error.h"

namespace ghould {
namespace {

// Every level file has a folder or an extension.
bool names_bundled_level(const std::filesystem::path& level) {
  return !level.has_parent_path() && !level.has_extension();
}

}  // namespace

// dladdr() gives the name that the loader was given, which may be a link, or relative to a working
// folder that the game has since left.
std::filesystem::path own_code_file() {
  const auto here = reinterpret_cast<std::uintptr_t>(&own_code_file);
  std::ifstream maps("/proc/self/maps");
  for (std::string line; std::getline(maps, line);) {
    const std::uintptr_t end = std::stoull(line.substr(line.find('-') + 1), nullptr, 16);
    if (here < end) {  // they are in order
      return line.substr(line.find('/'));
    }
  }
  throw Error("cannot tell where ghould is installed, since /proc/self/maps cannot be read");
}

std::filesystem::path level_named_in(const TomlTable& file, std::string_view key,
                                     const std::string& name) {
  return names_bundled_level(name) ? std::filesystem::path(name) : file.path_in(key, name);
}

std::filesystem::path find_level(const std::filesystem::path& level) {
  if (!names_bundled_level(level)) {
    return level;
  }
  const auto folder = own_code_file().parent_path() / GHOULD_LIB_TO_LEVELS;
  auto bake = (folder / level).concat(".ghl").lexically_normal();
  if (!std::filesystem::exists(bake)) {
    throw Error("'{}' is not a level file's path, and there is no bundled level at {}",
                level.string(), bake.string());
  }
  return bake;
}

}  // namespace ghould
