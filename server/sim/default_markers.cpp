#include "server/sim/default_markers.h"

#include <algorithm>

#include "server/world/router.h"

namespace ghould {
namespace {

constexpr std::size_t kCandidates = 128;
constexpr std::size_t kPatrolPoints = 8;
constexpr std::size_t kPlayerSpawns = 4;
// Metres ahead of the ghoul: no ambush, but a meeting soon.
constexpr float kFirstSpawnAt = 10;
constexpr float kSpawnSpacing = 1.5F;

struct Candidate {
  Place place;
  float walk_from_middle = 0;
};

Marker marker_at(MarkerKind kind, Vec3 point) {
  return {.kind = kind, .at = point, .origin = "the default markers"};
}

// Each point is the candidate that is furthest from those already chosen.
std::vector<Place> spread_out(const std::vector<Candidate>& candidates, std::size_t count) {
  std::vector<Place> chosen{candidates.front().place};
  const auto gap = [&](const Candidate& candidate) {
    const auto distance = [&](const Place& place) {
      return glm::distance(place.position, candidate.place.position);
    };
    return distance(*std::ranges::min_element(chosen, {}, distance));
  };
  while (chosen.size() < count) {
    chosen.push_back(std::ranges::max_element(candidates, {}, gap)->place);
  }
  return chosen;
}

Vec3 point_along(const std::vector<Vec3>& corners, float distance) {
  for (std::size_t corner = 1; corner < corners.size(); ++corner) {
    const float leg = glm::distance(corners[corner - 1], corners[corner]);
    if (distance < leg) {
      return glm::mix(corners[corner - 1], corners[corner], distance / leg);
    }
    distance -= leg;
  }
  return corners.back();
}

}  // namespace

std::vector<Marker> default_markers(const NavMesh& nav, const Landmarks& landmarks) {
  Random random(0);
  std::vector<Candidate> candidates(kCandidates);
  Vec3 centre{};
  for (Candidate& candidate : candidates) {
    candidate.place = nav.random_place(nav.largest_island(), random);
    centre += candidate.place.position / static_cast<float>(kCandidates);
  }
  const Place middle = std::ranges::min_element(candidates, {}, [&](const Candidate& candidate) {
                         return glm::distance(candidate.place.position, centre);
                       })->place;
  const DoorStates no_doors;
  Router router(nav, landmarks, no_doors);
  Corridor corridor;
  for (Candidate& candidate : candidates) {
    candidate.walk_from_middle =
        router.plan_route(candidate.place, middle, true, corridor).value_or(0);
  }

  std::ranges::stable_sort(candidates, {}, &Candidate::walk_from_middle);

  // The ghoul starts far out, and the players on its way in.
  const Place lair = candidates.back().place;
  std::vector<Marker> markers{marker_at(MarkerKind::monster, lair.position)};
  markers.back().type = "ghoul";
  const std::vector<Vec3> way_in = router.corners(lair, middle);
  for (std::size_t spawn = 0; spawn < kPlayerSpawns; ++spawn) {
    const Vec3 point =
        point_along(way_in, kFirstSpawnAt + kSpawnSpacing * static_cast<float>(spawn));
    markers.push_back(marker_at(MarkerKind::player_spawn,
                                nav.nearest_on_island(nav.largest_island(), point).position));
  }

  // Roaming players mostly cross the middle of a level, so the ghoul keeps to its inner half.
  candidates.resize(kCandidates / 2);
  for (const Place& place : spread_out(candidates, kPatrolPoints)) {
    markers.push_back(marker_at(MarkerKind::patrol, place.position));
  }
  return markers;
}

}  // namespace ghould
