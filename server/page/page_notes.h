#pragma once

#include <string>
#include <vector>

#include "server/page/page.h"
#include "server/page/sight_walls.h"

namespace ghould {

// All that the page leaves out or shows less exactly than usual, in whole sentences.
std::vector<std::string> page_notes(const Chronicle& chronicle, const SightWalls& walls);

// Of a replay with changed tuning: where it first differs, if it does.
PageCaption::Mark what_if_mark(const Replay& replay, const PageCaption& caption);

}  // namespace ghould
