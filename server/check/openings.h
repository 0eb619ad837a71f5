#pragma once

#include "server/check/problem.h"
#include "server/check/survey.h"

namespace ghould {

// Less floor, in square metres, is a niche and not a room.
constexpr float kSmallestRoom = 3;

inline const Marker& marker_of_door(const Survey& survey, DoorId door) {
  return *survey.stage().sites(MarkerKind::door)[door].marker;
}

inline std::string opening_at(Vec3 point) {
  return "the opening at " + spelled(point);
}

}  // namespace ghould
