// What is wrong with a marker by itself, or with its names.

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "protocol/nav/floor_shape.h"
#include "server/check/checks.h"
#include "server/support/spelling.h"

namespace ghould {
namespace {

void check_snap(const Site& site, const Survey& survey, Problems& problems) {
  // An editor may put a marker at the middle of a body, or against a wall.
  constexpr float kHighestMiddle = 1.2F;
  constexpr float kHighest = 2;
  constexpr float kBeyondTheRadius = 0.6F;
  const Marker& marker = *site.marker;
  const Vec3 floor = site.place->position;
  const float rise = marker.at->y - floor.y;
  const float aside = glm::length(plan(*marker.at - floor));
  const bool may_be_on_furniture = !stands_on_floor(marker.kind);
  const float allowed_aside = may_be_on_furniture ? survey.stage().movement().use_reach
                                                  : survey.nav().agent_radius() + kBeyondTheRadius;
  const auto report = [&](Severity severity, const std::string& fault) {
    problems.push_back(problem_with(marker, severity,
                                    fmt::format("it is off the floor: at {} it is {}, so the game "
                                                "moves it to {}. Put it on the floor that you mean",
                                                spelled(*marker.at), fault, spelled(floor))));
  };
  if (-rise > survey.stage().level().settings.agent_climb + kBeyondTheRadius / 2) {
    report(Severity::error, fmt::format("{:.1f} m under the nearest floor", -rise));
  } else if (rise > (may_be_on_furniture ? kHighest : kHighestMiddle)) {
    report(rise > kHighest ? Severity::error : Severity::warning,
           fmt::format("{:.1f} m above the nearest floor", rise));
  } else if (aside > allowed_aside) {
    report(Severity::warning, fmt::format("{:.1f} m from where anyone can stand", aside));
  }
}

void check_room_to_stand(const Site& site, const Survey& survey, Problems& problems) {
  const NavMesh& nav = survey.nav();
  const SizeId size = nav.size_nearest(site.type->size());
  if (nav.size_of(nav.for_size(size, *site.place, {})) != size) {
    problems.push_back(
        problem_with(*site.marker, Severity::error,
                     fmt::format("it is {:g} m wide and {:g} m tall, and has no room to stand "
                                 "here, so the game moves it to {}. Give it more room",
                                 2 * nav.size(size).radius, nav.size(size).height,
                                 spelled(survey.start_of(site).position))));
  }
}

void check_cameras_have_floor(const Survey& survey, Problems& problems) {
  const float range = survey.stage().rules().security.camera.range;
  const Survey::Rooms every_room(survey.nav().room_count(), 1);
  for (const Site& camera : survey.stage().sites(MarkerKind::camera)) {
    if (!camera.marker->at || camera.place) {
      continue;
    }
    const Vec3 lens = *camera.marker->at;
    const Vec3 floor = survey.nav().nearest_in_rooms(every_room, lens).position;
    if (glm::distance(lens, raised(floor, survey.stage().level().settings.agent_height)) > range) {
      problems.push_back(problem_with(
          *camera.marker, Severity::error,
          fmt::format("it is off the floor: it sees {:g} m, and the nearest floor is {:.1f} m "
                      "away, at {}. Move it nearer",
                      range, glm::distance(lens, floor), spelled(floor))));
    }
  }
}

}  // namespace

void check_start_indoors(const Survey& survey, Problems& problems) {
  constexpr double kSmallestHouse = 10;  // square metres
  constexpr double kShareOfTheRoof = 0.25;
  const NavMesh& nav = survey.nav();
  const Level& level = survey.stage().level();
  if (std::ranges::any_of(level.markers, [](const Marker& marker) {
        return marker.kind == MarkerKind::player_spawn && marker.at;
      })) {
    return;
  }
  const IslandId top = nav.largest_island();
  for (const auto& [under, over] : find_overlaps(nav)) {
    const IslandId below = nav.polygon(under).island;
    if (nav.polygon(over).island == top && below != top &&
        nav.area(below) >= std::max(kSmallestHouse, kShareOfTheRoof * nav.area(top))) {
      const Vec3 at = survey.middle_of(over).position;
      problems.push_back(
          {Severity::warning, "the floor at " + spelled(at),
           fmt::format("players start on this floor, as it is the largest, but it may be a roof: "
                       "{:.0f} m2 of floor lies under it, as at {}. Add a player_spawn marker",
                       nav.area(below), spelled(survey.middle_of(under).position)),
           at});
      return;
    }
  }
}

void check_footing(const Survey& survey, Problems& problems) {
  using enum MarkerKind;
  for (const MarkerKind kind :
       {player_spawn, monster, reinforcement, patrol, exit, pickup, alarm}) {
    for (const Site* site : survey.placed(kind)) {
      check_snap(*site, survey, problems);
      if (site->type != nullptr) {
        check_room_to_stand(*site, survey, problems);
      }
    }
  }
  check_cameras_have_floor(survey, problems);
}

void check_routes(std::span<const Marker> markers, Problems& problems) {
  std::map<std::string, const Marker*> first_point;
  std::set<std::string> walked;
  // Then a route with no points is the way to make a monster stand still.
  bool has_points_without_route = false;
  for (const Marker& marker : markers) {
    if (marker.kind == MarkerKind::patrol && !marker.route.empty()) {
      first_point.try_emplace(marker.route, &marker);
    } else if (marker.kind == MarkerKind::patrol) {
      has_points_without_route = true;
    } else if (marker.kind == MarkerKind::monster) {
      walked.insert(marker.route);
    }
  }
  const std::vector<std::string> routes = keys_of(first_point);
  for (const Marker& marker : markers) {
    if (marker.kind == MarkerKind::monster && !marker.route.empty() &&
        !first_point.contains(marker.route)) {
      problems.push_back(problem_with(
          marker, has_points_without_route ? Severity::warning : Severity::error,
          fmt::format(
              "no patrol marker has its route '{}', so it has nowhere to patrol; {}", marker.route,
              routes.empty() ? "give some of them that route" : suggest(marker.route, routes))));
    }
  }
  for (const auto& [route, point] : first_point) {
    if (!walked.contains(route)) {
      problems.push_back(problem_with(
          *point, Severity::warning,
          fmt::format(
              "no monster walks its route '{}'. Give a monster that route, or remove its points",
              route)));
    }
  }
}

void check_names(std::span<const Marker> markers, Problems& problems) {
  std::map<std::string, const Marker*> owners;
  for (const Marker& marker : markers) {
    for (std::uint32_t index = 0; index < marker.count && !marker.name.empty(); ++index) {
      const auto [owner, is_new] =
          owners.try_emplace(numbered_name(marker.name, index, marker.count), &marker);
      if (!is_new) {
        problems.push_back(problem_with(marker, Severity::warning,
                                        fmt::format("the name '{}' is a duplicate of that of {}, "
                                                    "so traces cannot tell them apart. Rename one",
                                                    owner->first, title_of(*owner->second))));
        break;
      }
    }
  }
}

}  // namespace ghould
