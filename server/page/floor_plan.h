#pragma once

#include <nlohmann/json_fwd.hpp>

#include "protocol/nav/storey_map.h"

namespace ghould {

// What web/floor.js draws.
nlohmann::json storeys_json(const StoreyMap& map, const NavMesh& nav);
nlohmann::json doors_json(const StoreyMap& map, const NavMesh& nav);

}  // namespace ghould
