#pragma once

#include <map>
#include <string>

#include "server/support/toml_table.h"

namespace ghould {

// The files that a set of rules is read from.
struct DataFiles {
  TomlTable rules;
  std::map<std::string, TomlTable> monsters;  // by type name
};

// Those of server/data, which the build copies into the program.
DataFiles bundled_data();

}  // namespace ghould
