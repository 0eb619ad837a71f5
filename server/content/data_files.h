#pragma once

#include <map>
#include <span>
#include <string>

#include "server/level/level.h"
#include "server/support/toml_table.h"

namespace ghould {

// The files that a set of rules is read from.
struct DataFiles {
  // A monster file replaces any type of its name, and a rules file lies over the rules.
  void add(std::span<const DataText> more);
  // Lays the [rules] and [monsters.NAME] tables of a level or scenario file over what is there.
  void override_with(const TomlTable& file);

  TomlTable rules;
  std::map<std::string, TomlTable> monsters;  // by type name
  std::vector<DataText> texts;                // all that has been added, in order
};

// Overrides that choose the mode, or none for an empty name.
std::vector<DataText> choice_of_mode(const std::string& name);

// One KEY=VALUE of the command line's `option`, as overrides. Throws Error.
TomlTable parse_setting(const std::string& setting, std::string_view option);

// Those of server/data, which the build copies into the program.
DataFiles bundled_data();

}  // namespace ghould
