#include "server/sim/default_markers.h"

#include <algorithm>

#include "server/world/router.h"

namespace ghould {
namespace {

constexpr std::size_t kCandidates = 128;
constexpr std::size_t kPatrolPoints = 8;
constexpr std::size_t kPlayerSpawns = 4;
// Metres ahead of the ghoul: no ambush, but a meeting soon.
constexpr float kFirstSpawnAt = 12;
constexpr float kSpawnSpacing = 1.5F;

struct Candidate {
  Place place;
  float walk_from_middle = 0;
  std::ptrdiff_t sightings = 0;  // as the ghoul's lair
};

Marker marker_at(MarkerKind kind, std::optional<Vec3> point) {
  return {.kind = kind, .at = point, .origin = "the default markers"};
}

float gap_to(std::span<const Place> places, const Place& from) {
  const auto distance = [&](const Place& place) {
    return glm::distance(place.position, from.position);
  };
  return distance(*std::ranges::min_element(places, {}, distance));
}

// The first candidate that is clear of all that is taken, or else the clearest.
Place first_free(std::span<const Candidate> candidates, std::span<const Place> taken) {
  return std::ranges::max_element(candidates, {},
                                  [&](const Candidate& candidate) {
                                    return std::min(gap_to(taken, candidate.place), kSpawnSpacing);
                                  })
      ->place;
}

// Each point is the candidate that is furthest from those already chosen.
std::vector<Place> spread_out(std::span<const Candidate> candidates, std::size_t count) {
  std::vector<Place> chosen{candidates.front().place};
  const auto gap = [&](const Candidate& candidate) { return gap_to(chosen, candidate.place); };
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

// How many of the patrol points take a ghoul out of `lair` looking at a player on the first spawn.
std::ptrdiff_t sightings_from(const Place& lair, Vec3 spawn, const std::vector<Place>& points,
                              Router& router, const RayScene& rays) {
  constexpr float kEyeHeight = 1.5F;
  constexpr float kWellInsideTheCone = 0.8F;
  if (!rays.is_clear(raised(lair.position, kEyeHeight), raised(spawn, kEyeHeight), {})) {
    return 0;
  }
  const Vec2 to_spawn = plan(spawn - lair.position);
  return std::ranges::count_if(points, [&](const Place& point) {
    const Vec2 heading = plan(point_along(router.corners(lair, point), 1) - lair.position);
    return glm::dot(heading, to_spawn) >
           glm::length(heading) * glm::length(to_spawn) * kWellInsideTheCone;
  });
}

}  // namespace

Marker default_monster() {
  Marker monster = marker_at(MarkerKind::monster, {});
  monster.type = "ghoul";
  return monster;
}

std::vector<Marker> default_markers(const NavMesh& nav, const Landmarks& landmarks,
                                    const RayScene& rays) {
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

  // Roaming players mostly cross the middle of a level, so the ghoul patrols its inner half.
  const std::vector<Place> points =
      spread_out(std::span(candidates).first(kCandidates / 2), kPatrolPoints);

  // It starts far out, with the players in view on its way in.
  for (Candidate& candidate : candidates) {
    const Vec3 spawn = point_along(router.corners(candidate.place, middle), kFirstSpawnAt);
    candidate.sightings = sightings_from(candidate.place, spawn, points, router, rays);
  }
  const Place lair =
      std::ranges::max_element(candidates.rbegin(), candidates.rend(), {}, &Candidate::sightings)
          ->place;
  std::vector<Marker> markers{default_monster()};
  markers.back().at = lair.position;
  const std::vector<Vec3> way_in = router.corners(lair, middle);
  std::vector<Place> taken{lair};
  for (std::size_t spawn = 0; spawn < kPlayerSpawns; ++spawn) {
    const Vec3 point =
        point_along(way_in, kFirstSpawnAt + kSpawnSpacing * static_cast<float>(spawn));
    const Place place = nav.nearest_on_island(nav.largest_island(), point);
    // In a small level the way in ends before the spawns do.
    taken.push_back(gap_to(taken, place) < kSpawnSpacing / 2 ? first_free(candidates, taken)
                                                             : place);
    markers.push_back(marker_at(MarkerKind::player_spawn, taken.back().position));
  }
  for (const Place& place : points) {
    markers.push_back(marker_at(MarkerKind::patrol, place.position));
  }
  return markers;
}

}  // namespace ghould
