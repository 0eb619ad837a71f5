// Doors and other openings that are so small that the bake closed them.

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "protocol/nav/floor_shape.h"
#include "server/check/checks.h"
#include "server/check/openings.h"
#include "server/level/bake.h"

namespace ghould {
namespace {

std::string sealed_advice(const BakeSettings& settings) {
  return fmt::format(
      "An opening must be over {:g} m wide and {:g} m tall. Make it larger, or lower "
      "'agent_radius', 'agent_height' or 'cell_size' under [bake]",
      narrowest_opening(settings), settings.agent_height);
}

// Whether the door's floor leads out of it on both sides.
bool leads_through(const NavMesh& nav, DoorId id) {
  const Door& door = nav.doors()[id];
  std::set<bool> sides;
  std::vector<PolygonId> within{door.place.polygon};
  for (std::size_t next = 0; next < within.size(); ++next) {
    const Polygon& polygon = nav.polygon(within[next]);
    for (const Link& link :
         nav.links().subspan(polygon.first_link, polygon.end_link - polygon.first_link)) {
      if (nav.polygon(link.to).door != id) {
        sides.insert(glm::dot(link.middle() - plan(door.centre), door.facing) > 0);
      } else if (std::ranges::count(within, link.to) == 0) {
        within.push_back(link.to);
      }
    }
  }
  return sides.size() == 2;
}

// Whether there is ground between two points, with room over it for a slim, stooping body.
bool is_open_between(const RayScene& rays, Vec3 from, Vec3 to) {
  constexpr std::array kHeights{0.6F, 0.9F, 1.2F};
  constexpr float kHalfWidth = 0.15F;
  constexpr std::array kShares{0.2F, 0.35F, 0.5F, 0.65F};
  const Vec2 way = glm::normalize(plan(to - from));
  for (const float side : {0.0F, -kHalfWidth, kHalfWidth}) {
    for (const float height : kHeights) {
      const Vec3 offset = at_height(Vec2(way.y, -way.x) * side, height);
      if (rays.clear_share(from + offset, to + offset, {}) < 1) {
        return false;
      }
    }
  }
  return std::ranges::all_of(kShares, [&](float share) {
    const Vec3 ground = glm::mix(from, to, share);
    return rays.clear_share(raised(ground, kHeights[0]), raised(ground, -kHalfWidth), {}) < 1;
  });
}

// A point where a gap in the wall leads straight to floor that is in play.
std::optional<Vec3> gap_in(const Wall& wall, const Survey& survey) {
  constexpr float kStep = 0.1F;
  constexpr float kThickestWall = 1;
  constexpr float kSameHeight = 0.2F;
  const NavMesh& nav = survey.nav();
  const Vec2 along = plan(wall.end - wall.start);
  const float length = glm::length(along);
  const Vec3 across =
      at_height(Vec2(-along.y, along.x) / length * (2 * nav.agent_radius() + kThickestWall), 0);
  for (int step = 0; static_cast<float>(step) * kStep < length; ++step) {
    const Vec3 here = glm::mix(wall.start, wall.end, static_cast<float>(step) * kStep / length);
    if (!is_open_between(survey.stage().rays(), here, here + across)) {
      continue;
    }
    const auto beyond = nav.locate(here + across);
    if (beyond && nav.island_of(*beyond) == survey.main_island() &&
        glm::distance(beyond->position, here + across) < kSameHeight) {
      return here + across / 3.0F;
    }
  }
  return std::nullopt;
}

}  // namespace

void check_sealed_openings(const Survey& survey, Problems& problems) {
  const NavMesh& nav = survey.nav();
  const std::string advice = sealed_advice(survey.stage().level().settings);
  for (DoorId door = 0; door < nav.doors().size(); ++door) {
    if (!leads_through(nav, door)) {
      problems.push_back(problem_with(
          marker_of_door(survey, door), Severity::error,
          fmt::format("the door is {:.1f} m wide, and the bake found no way through it. {}",
                      nav.doors()[door].width, advice)));
    }
  }
  std::set<IslandId> joined{survey.main_island()};
  for (PolygonId id = 0; id < nav.polygons().size(); ++id) {
    const IslandId island = nav.polygon(id).island;
    if (!nav.polygon(id).is_players_floor() || nav.area(island) < kSmallestRoom) {
      continue;
    }
    for (const Wall& wall : walls_of(nav, id)) {
      if (const auto gap = joined.contains(island) ? std::nullopt : gap_in(wall, survey)) {
        joined.insert(island);
        problems.push_back({Severity::warning, opening_at(*gap),
                            fmt::format("it is so narrow or low that the bake sealed it, which "
                                        "cuts off {:.0f} m2 of floor. {}",
                                        nav.area(island), advice),
                            gap});
      }
    }
  }
}

}  // namespace ghould
