// Doors and other openings that a large monster does not fit.

#include <algorithm>

#include <fmt/core.h>

#include "server/check/checks.h"
#include "server/check/openings.h"

namespace ghould {
namespace {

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

}  // namespace ghould
