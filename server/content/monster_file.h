#pragma once

#include <string>

#include "server/ai/rules.h"
#include "server/content/data_files.h"

namespace ghould {

// Reads the type of this name, with those that it extends, into `rules`. One that is there
// already is replaced, and keeps its id. Throws Error.
void add_monster_type(const std::string& name, const DataFiles& data, float default_radius,
                      Rules& rules);

}  // namespace ghould
