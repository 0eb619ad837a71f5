#pragma once

#include <array>
#include <string_view>

#include "protocol/entity.h"

namespace ghould {

// The cues that every catalog starts with. Monster files add their own after these.
enum class Cue : CueId {
  // Sounds.
  shot,
  strike,
  toss,
  clatter,
  door_opens,
  door_shuts,
  alarm,
  // Radio calls, from the least urgent. Some are also causes of an alert.
  check_in,
  nothing_found,
  suspicious,
  sighting,
  backup,
  body,
  // The other causes of a change of alert.
  noise,
  camera,
  missed_report,
  quiet,
};

constexpr auto kCueNames = std::to_array<std::string_view>(
    {"shot", "strike", "toss", "clatter", "door_opens", "door_shuts", "alarm", "check_in",
     "nothing_found", "suspicious", "sighting", "backup", "body", "noise", "camera",
     "missed_report", "quiet"});

}  // namespace ghould
