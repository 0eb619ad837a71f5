#pragma once

#include <string>

#include "server/check/check_level.h"

namespace ghould {

// An SVG of each storey, with a legend and the problems. For a level with no floor, just those.
std::string draw_findings(const Findings& findings, const std::string& title);

}  // namespace ghould
