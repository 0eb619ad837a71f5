#pragma once

#include <string>

#include <CLI/CLI.hpp>

#include "server/content/data_files.h"

namespace ghould {

// --monsters, for the commands that look at a level without playing it.
class MonstersOption {
 public:
  void add_to(CLI::App& command) {
    command.add_option("--monsters", folder_, "A folder of monster types, as for serve")
        ->type_name("DIR");
  }

  // Throws Error.
  DataFiles read() const {
    DataFiles data = bundled_data();
    if (!folder_.empty()) {
      data.add(read_monster_folder(folder_));
    }
    return data;
  }

 private:
  std::string folder_;
};

}  // namespace ghould
