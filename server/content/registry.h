#pragma once

#include <map>
#include <string>
#include <vector>

#include "ghould/game.h"
#include "server/level/data_text.h"

namespace ghould {

// What the built-in modes and a game have added through ghould/game.h.
struct Registry {
  template <typename Made>
  using Readers = std::map<std::string, std::function<Made(const game::Settings&)>>;

  Readers<game::ModeMaker> modes;
  std::string default_mode;
  Readers<std::unique_ptr<game::State>> state_kinds;
  Readers<std::unique_ptr<game::Condition>> conditions;
  std::vector<std::string> thing_types;
  std::vector<DataText> monster_files;
};

const Registry& registry();

}  // namespace ghould
