#pragma once

#include <nlohmann/json_fwd.hpp>

#include "server/replay/inquiry.h"

namespace ghould {

// Adds the findings about a monster that is alive in a match that is running.
void examine(const Inquiry& inquiry, nlohmann::ordered_json& findings);

}  // namespace ghould
