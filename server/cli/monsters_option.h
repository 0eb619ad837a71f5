#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include <CLI/CLI.hpp>

#include "server/content/data_files.h"

namespace ghould {

// `folder` is the value of --monsters, and is empty if that was left out. These throw Error.
inline std::vector<DataText> monster_files_in(const std::filesystem::path& folder) {
  return folder.empty() ? std::vector<DataText>() : read_monster_folder(folder);
}

inline DataFiles bundled_data_with(const std::filesystem::path& folder) {
  DataFiles data = bundled_data();
  data.add(monster_files_in(folder));
  return data;
}

// --monsters, for the commands that look at a level without playing it.
class MonstersOption {
 public:
  void add_to(CLI::App& command) {
    command.add_option("--monsters", folder_, "A folder of monster types, as for serve")
        ->type_name("DIR");
  }

  // Throws Error.
  DataFiles read() const { return bundled_data_with(folder_); }

 private:
  std::string folder_;
};

}  // namespace ghould
