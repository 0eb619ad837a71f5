#pragma once

#include <memory>
#include <string>
#include <vector>

#include "server/ai/monster_type.h"
#include "server/content/value_reader.h"

namespace ghould {

// The clips of one monster type.
struct ClipSet {
  std::vector<std::string> names;
  std::vector<Clip> clips;
};

// One table under a monster file's [states], and what it may refer to.
struct StateSource {
  ValueReader values;
  const Rules& rules;
  const ClipSet& clips;
  const MonsterType& type;
};

// The built-in ones, and then a game's own.
std::vector<std::string> state_kind_names();

// Builds the state of the table's `kind`.
std::shared_ptr<const State> read_state(const StateSource& source);

}  // namespace ghould
