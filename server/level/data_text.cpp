#include "server/level/data_text.h"

#include <algorithm>

#include "protocol/error.h"
#include "server/level/extension.h"
#include "server/support/files.h"

namespace ghould {

std::vector<DataText> read_monster_folder(const std::filesystem::path& folder) {
  constexpr std::size_t kMostFiles = 200;
  constexpr std::uintmax_t kLargestFile = 1 << 20;
  std::vector<std::filesystem::path> paths;
  try {
    for (const std::filesystem::path& path : std::filesystem::directory_iterator(folder)) {
      // Editors and macOS leave hidden files beside the real ones.
      if (extension_of(path) == ".toml" && !path.filename().string().starts_with('.')) {
        paths.push_back(path);
      }
    }
  } catch (const std::filesystem::filesystem_error& error) {
    throw Error("{}: cannot read the monster folder: {}", folder.string(), error.code().message());
  }
  if (paths.empty() || paths.size() > kMostFiles) {
    throw Error("{}: a monster folder must hold from 1 to {} .toml files, and this one has {}",
                folder.string(), kMostFiles, paths.size());
  }
  std::ranges::sort(paths);
  std::vector<DataText> monsters;
  monsters.reserve(paths.size());
  for (const std::filesystem::path& path : paths) {
    monsters.push_back({DataText::Kind::monster, path.string(), read_file(path, kLargestFile)});
  }
  return monsters;
}

}  // namespace ghould
