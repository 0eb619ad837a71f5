#pragma once

#include <string>
#include <vector>

#include "server/ai/monster_type.h"
#include "server/content/value_reader.h"

namespace ghould {

// The built-in ones, and then a game's own.
std::vector<std::string> condition_names();

// The conditions of one edge, cheapest first.
std::vector<Clause> read_conditions(const ValueReader& edge, const MonsterType& type);

}  // namespace ghould
