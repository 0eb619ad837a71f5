#include "server/sim/default_markers.h"

#include <algorithm>

#include "server/world/router.h"

namespace ghould {
namespace {

constexpr std::size_t kCandidates = 128;
constexpr std::size_t kPatrolPoints = 8;
constexpr std::size_t kPlayerSpawns = 4;
// Metres of walking from the ghoul: no ambush, but a meeting soon.
constexpr float kSpawnDistance = 14;

struct Candidate {
  Place place;
  float walk_from_ghoul = 0;
};

Marker marker_at(MarkerKind kind, const Place& place) {
  return {.kind = kind, .at = place.position, .origin = "the default markers"};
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

}  // namespace

std::vector<Marker> default_markers(const NavMesh& nav, const Landmarks& landmarks) {
  Random random(0);
  std::vector<Candidate> candidates(kCandidates);
  Vec3 centre{};
  for (Candidate& candidate : candidates) {
    candidate.place = nav.random_place(nav.largest_island(), random);
    centre += candidate.place.position / static_cast<float>(kCandidates);
  }
  const Place lair = std::ranges::min_element(candidates, {}, [&](const Candidate& candidate) {
                       return glm::distance(candidate.place.position, centre);
                     })->place;
  Router router(nav, landmarks);
  Corridor corridor;
  for (Candidate& candidate : candidates) {
    candidate.walk_from_ghoul = router.plan_route(candidate.place, lair, corridor);
  }

  std::vector<Marker> markers{marker_at(MarkerKind::monster, lair)};
  markers.back().type = "ghoul";

  // Roaming players mostly cross the middle of a level, so the ghoul keeps to its nearer half.
  std::ranges::stable_sort(candidates, {}, &Candidate::walk_from_ghoul);
  candidates.resize(kCandidates / 2);
  for (const Place& place : spread_out(candidates, kPatrolPoints)) {
    markers.push_back(marker_at(MarkerKind::patrol, place));
  }

  std::ranges::stable_sort(candidates, {}, [](const Candidate& candidate) {
    return std::abs(candidate.walk_from_ghoul - kSpawnDistance);
  });
  candidates.resize(kPlayerSpawns * 2);
  for (const Place& place : spread_out(candidates, kPlayerSpawns)) {
    markers.push_back(marker_at(MarkerKind::player_spawn, place));
  }
  return markers;
}

}  // namespace ghould
