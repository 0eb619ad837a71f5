#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace ghould {

// TOML that a level carries for the game's rules to interpret.
struct DataText {
  // Bake files and recordings store these numbers. A level has no `rules`.
  enum class Kind : std::uint8_t { overrides, monster, rules };

  Kind kind = Kind::overrides;
  std::string name;  // of the file, for messages; a monster's stem is its type
  std::string text;

  bool operator==(const DataText&) const = default;
};

// Each *.toml in the folder, in order of name, as a monster. Throws Error.
std::vector<DataText> read_monster_folder(const std::filesystem::path& folder);

}  // namespace ghould
