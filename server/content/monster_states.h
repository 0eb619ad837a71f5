#pragma once

#include "server/ai/rules.h"
#include "server/support/toml_table.h"

namespace ghould {

// Reads a monster file's clips and state graph into `type`, whose senses have been read.
void read_state_graph(const TomlTable& file, Rules& rules, MonsterType& type);

}  // namespace ghould
