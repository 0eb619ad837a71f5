#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "server/replay/story.h"
#include "server/sim/match.h"

namespace ghould {

// `events` are the latest that an EventCursor gave.
std::vector<Happening> happenings_of(const Match& match, std::span<const Event> events);
// In order of id.
std::vector<Pose> poses_of(const Match& match);

// Such as "it saw Ann".
std::string words_for(TargetChange::Cause cause, std::string_view player);

}  // namespace ghould
