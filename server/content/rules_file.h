#pragma once

#include "server/ai/rules.h"
#include "server/support/toml_table.h"

namespace ghould {

// All the rules but the monster types. Throws Error.
Rules read_rules(const TomlTable& file, int tick_rate);

// The id of this clip, which is added to the catalog if it is new.
ClipId intern_clip(Catalog& catalog, const Catalog::Clip& clip);

}  // namespace ghould
