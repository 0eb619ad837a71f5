// Doors and other openings that someone does not fit.

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "protocol/nav/floor_shape.h"
#include "server/check/checks.h"
#include "server/level/bake.h"

namespace ghould {
namespace {

// Less floor, in square metres, is a niche and not a room.
constexpr float kSmallestRoom = 3;

const Marker& marker_of_door(const Survey& survey, DoorId door) {
  return *survey.stage().sites(MarkerKind::door)[door].marker;
}

std::string opening_at(Vec3 point) {
  return "the opening at " + spelled(point);
}

// What keeps the monsters of one pack out.
class NarrowOpenings {
 public:
  NarrowOpenings(Survey& survey, const Survey::Pack& pack,
                 std::set<std::pair<SizeId, DoorId>>& reported)
      : survey_(survey),
        nav_(survey.nav()),
        pack_(pack),
        size_(nav_.size_of(pack.start)),
        rooms_(survey.rooms_from(pack.start, true)),
        reported_(reported) {}

  void report_floor_lost(Problems& problems) {
    const Survey::Rooms if_small =
        survey_.rooms_from(nav_.for_size(kPlayerSize, pack_.start, {}), true);
    const auto is_lost = [&](PolygonId id) {
      return survey_.covers(if_small, kPlayerSize, id) && !survey_.covers(rooms_, size_, id);
    };
    for (const Survey::Region& region : survey_.regions(is_lost)) {
      const auto pinch =
          region.area < kSmallestRoom
              ? std::nullopt
              : survey_.pinch_between(pack_.start, survey_.middle_of(region.polygons.front()));
      if (!pinch || is_by_a_link(*pinch)) {
        continue;
      }
      const std::string outcome =
          fmt::format("That keeps it out of {:.0f} m2 of floor", region.area);
      if (const auto door = nav_.door_near(*pinch, body().radius); door && !fits(*door)) {
        report_door(*door, Severity::error, outcome, problems);
      } else {
        problems.push_back({Severity::warning, opening_at(pinch->position),
                            fmt::format("it is too narrow or low {}", for_the_pack(outcome)),
                            pinch->position});
      }
    }
  }

  void report_other_doors(Problems& problems) {
    for (DoorId door = 0; door < nav_.doors().size(); ++door) {
      const Door& leaf = nav_.doors()[door];
      const auto comes_to = [&](float side) {
        const auto place =
            nav_.locate(leaf.centre + at_height(leaf.facing * side * body().radius, 0));
        return place && survey_.covers(rooms_, size_, *place);
      };
      if (!reported_.contains({size_, door}) && !fits(door) && (comes_to(1) || comes_to(-1))) {
        report_door(door, Severity::warning, "It cannot pass", problems);
      }
    }
  }

 private:
  BodySize body() const { return nav_.size(size_); }

  // A vent is there to keep large monsters out.
  bool is_by_a_link(const Place& place) const {
    return std::ranges::any_of(nav_.passages(), [&](const Passage& passage) {
      return glm::distance(passage.end.position, place.position) < 2 * body().radius;
    });
  }

  bool fits(DoorId door) const {
    constexpr float kInTheDoorway = 0.1F;
    const Door& leaf = nav_.doors()[door];
    const Place place = nav_.for_size(size_, leaf.place, {});
    return nav_.size_of(place) == size_ &&
           leaf.distance_squared_to_leaf(plan(place.position)) < kInTheDoorway * kInTheDoorway;
  }

  std::string for_the_pack(const std::string& outcome) const {
    return fmt::format(
        "for {}, which is {:g} m wide and {:g} m tall. {}. Make the opening larger, or lower the "
        "type's 'radius' or 'height'",
        title_of(*pack_.site->marker), 2 * body().radius, body().height, outcome);
  }

  void report_door(DoorId door, Severity severity, const std::string& outcome, Problems& problems) {
    const float width = nav_.doors()[door].width;
    const bool is_narrow = width < 2 * (body().radius + survey_.stage().level().settings.cell_size);
    if (reported_.emplace(size_, door).second) {
      problems.push_back(problem_with(
          marker_of_door(survey_, door), severity,
          fmt::format("the door is {:.1f} m wide, and too {} {}", width,
                      is_narrow ? "narrow" : "low or cramped", for_the_pack(outcome))));
    }
  }

  Survey& survey_;
  const NavMesh& nav_;
  const Survey::Pack& pack_;
  SizeId size_;
  Survey::Rooms rooms_;
  std::set<std::pair<SizeId, DoorId>>& reported_;
};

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

void check_narrow_openings(Survey& survey, Problems& problems) {
  std::set<std::pair<SizeId, DoorId>> reported;
  for (const Survey::Pack& pack : survey.packs()) {
    if (survey.nav().size_of(pack.start) != kPlayerSize) {
      NarrowOpenings openings(survey, pack, reported);
      openings.report_floor_lost(problems);
      openings.report_other_doors(problems);
    }
  }
}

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
