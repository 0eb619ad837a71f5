// Markers that those who need them cannot get to.

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "server/check/checks.h"

namespace ghould {
namespace {

// Why there is no way from `from` to `to`, and what to do.
std::string why_cut_off(Survey& survey, const Place& from, const Place& to) {
  const NavMesh& nav = survey.nav();
  const Place on_foot = nav.for_size(kPlayerSize, from, {});
  if (survey.connects(from, to, true)) {
    return "a shut door is in the way, and the type cannot open doors. Start the door `open`, or "
           "give the type `opens_doors`";
  }
  if (survey.connects(on_foot, to, true)) {
    const BodySize size = nav.size(nav.size_of(from));
    return fmt::format(
        "the way is too narrow or low at {} for a body {:g} m wide and {:g} m tall. Make it "
        "larger, or move the marker",
        spelled(survey.pinch_between(from, to).value_or(to).position), 2 * size.radius,
        size.height);
  }
  if (nav.island_of(on_foot) == nav.island_of(to)) {
    return "a one-way link leads the other way. Add a link that leads there";
  }
  const Vec3 nearest = nav.nearest_on_island(nav.island_of(on_foot), to.position).position;
  const float rise = to.position.y - nearest.y;
  const bool is_raised = rise > survey.stage().level().settings.agent_climb;
  return fmt::format(
      "it is on a separate floor of {:.1f} m2{}, and the nearest that can be reached is {}. Move "
      "it, or join the floors with an opening, steps or a link",
      nav.area(nav.island_of(to)),
      is_raised ? fmt::format(", {:.1f} m higher, such as a table or a roof", rise) : "",
      spelled(nearest));
}

// Stands for all the spawns that can get to each other.
struct Start {
  Place place;
  Survey::Rooms rooms;
};

// Those on the main floor or, if none is, the rest.
std::vector<Start> check_spawns(Survey& survey, Problems& problems) {
  const NavMesh& nav = survey.nav();
  Random random(0);
  const Place main = nav.random_place(survey.main_island(), random);
  std::map<bool, std::map<RoomId, Place>> by_whether_on_main;
  for (const Site* spawn : survey.placed(MarkerKind::player_spawn)) {
    const bool on_main = nav.island_of(*spawn->place) == survey.main_island();
    by_whether_on_main[on_main].try_emplace(nav.room_of(*spawn->place), *spawn->place);
    if (!on_main) {
      problems.push_back(
          problem_with(*spawn->marker, Severity::error,
                       "a player who starts here cannot reach the rest of the level: " +
                           why_cut_off(survey, main, *spawn->place)));
    }
  }
  std::vector<Start> starts;
  const auto add = [&](const Place& place) {
    if (std::ranges::none_of(starts, [&](const Start& start) {
          return survey.connects_both_ways(start.place, place, true);
        })) {
      starts.push_back({place, survey.rooms_from(place, true)});
    }
  };
  if (by_whether_on_main.empty()) {
    add(Site{}.pick_place(nav, random));
  } else {
    for (const auto& [room, place] : by_whether_on_main.rbegin()->second) {
      add(place);
    }
  }
  return starts;
}

// A pickup on a table is within a player's reach, though its floor is not.
bool is_at_hand(const Survey& survey, const Start& start, const Site& site) {
  constexpr float kHandHeight = 1.4F;
  constexpr float kAboveIt = 0.1F;
  const Stage& stage = survey.stage();
  const Vec3 thing = site.place->position;
  const Vec3 feet = stage.nav().nearest_in_rooms(start.rooms, thing).position;
  return site.marker->kind != MarkerKind::exit &&
         glm::length(plan(thing - feet)) <= stage.movement().use_reach &&
         std::abs(thing.y - feet.y) <= stage.rules().height_limit &&
         stage.rays().is_clear(raised(feet, kHandHeight), raised(thing, kAboveIt), {});
}

void check_traps(Survey& survey, Problems& problems) {
  const auto exits = survey.placed(MarkerKind::exit);
  const auto has_way_out = [&](const Place& from) {
    return std::ranges::any_of(
        exits, [&](const Site* exit) { return survey.connects(from, *exit->place, true); });
  };
  for (const Site* link : survey.placed(MarkerKind::link)) {
    const std::optional<Place> end = survey.nav().locate(*link->marker->to);
    if (end && link_style(*link->marker).one_way &&
        survey.players_rooms()[survey.nav().room_of(*link->place)] != 0 &&
        has_way_out(*link->place) && !has_way_out(*end)) {
      problems.push_back(problem_with(
          *link->marker, Severity::warning,
          fmt::format(
              "it is one way, and a player who takes it to {} can reach no exit. Add a way back",
              spelled(end->position))));
    }
  }
}

struct Patroller {
  const Site* site = nullptr;
  Place start;
};

// By route, one for all the monsters of a type that can get to each other.
std::map<std::string, std::vector<Patroller>> patrollers_by_route(Survey& survey) {
  std::map<std::string, std::vector<Patroller>> by_route;
  for (const Site& site : survey.stage().sites(MarkerKind::monster)) {
    const auto patrols = [](const StateNode& node) { return node.state->patrols(); };
    // One off the main floor has been reported, and is no fault of its points.
    if (site.route.count == 0 || std::ranges::none_of(site.type->states, patrols) ||
        (site.place && survey.nav().island_of(*site.place) != survey.main_island())) {
      continue;
    }
    const Place start = survey.start_of(site);
    std::vector<Patroller>& patrollers = by_route[site.marker->route];
    if (std::ranges::none_of(patrollers, [&](const Patroller& other) {
          return other.site->type == site.type &&
                 survey.connects_both_ways(other.start, start, site.type->opens_doors);
        })) {
      patrollers.push_back({&site, start});
    }
  }
  return by_route;
}

// Monsters with no route share all the points that have none, so each needs only one of them.
void check_point(Survey& survey, const Site& point, std::span<const Patroller> patrollers,
                 Problems& problems) {
  const auto gets_there = [&](const Patroller& patroller) {
    return survey.connects(patroller.start, *point.place, patroller.site->type->opens_doors);
  };
  const auto cut_off = std::ranges::find_if_not(patrollers, gets_there);
  if (cut_off != patrollers.end() &&
      (!point.marker->route.empty() || std::ranges::none_of(patrollers, gets_there))) {
    problems.push_back(
        problem_with(*point.marker, Severity::error,
                     fmt::format("it is out of reach of {}: {}", title_of(*cut_off->site->marker),
                                 why_cut_off(survey, cut_off->start, *point.place))));
  }
}

// A one-way link may take it from some of its points for good.
void check_way_back(Survey& survey, const Patroller& patroller, Problems& problems) {
  const NavMesh& nav = survey.nav();
  const bool opens_doors = patroller.site->type->opens_doors;
  const auto [first, count] = patroller.site->route;
  const Site* previous = nullptr;
  for (const Site& point : survey.stage().sites(MarkerKind::patrol).subspan(first, count)) {
    if (!point.place || !survey.connects(patroller.start, *point.place, opens_doors)) {
      continue;
    }
    for (const auto& [from, to] : {std::pair(previous, &point), std::pair(&point, previous)}) {
      if (previous != nullptr &&
          !survey.connects(nav.for_size(nav.size_of(patroller.start), *from->place, {}), *to->place,
                           opens_doors)) {
        problems.push_back(
            problem_with(*from->marker, Severity::error,
                         fmt::format("once {} has come here by a one-way link, {} is out of its "
                                     "reach. Add a way back that it can take",
                                     title_of(*patroller.site->marker), title_of(*to->marker))));
        return;
      }
    }
    previous = &point;
  }
}

}  // namespace

void check_players_reach(Survey& survey, Problems& problems) {
  const std::vector<Start> starts = check_spawns(survey, problems);
  for (const MarkerKind kind : {MarkerKind::exit, MarkerKind::pickup, MarkerKind::alarm}) {
    for (const Site* site : survey.placed(kind)) {
      const auto cut_off = std::ranges::find_if(starts, [&](const Start& start) {
        return !survey.connects(start.place, *site->place, true) &&
               !is_at_hand(survey, start, *site);
      });
      if (cut_off != starts.end()) {
        problems.push_back(
            problem_with(*site->marker, Severity::error,
                         fmt::format("it is out of reach of a player who starts at {}: {}",
                                     spelled(cut_off->place.position),
                                     why_cut_off(survey, cut_off->place, *site->place))));
      }
    }
  }
  check_traps(survey, problems);
}

void check_monsters_reach(Survey& survey, Problems& problems) {
  const NavMesh& nav = survey.nav();
  Random random(0);
  const Place main = nav.random_place(survey.main_island(), random);
  for (const MarkerKind kind : {MarkerKind::monster, MarkerKind::reinforcement}) {
    for (const Site* site : survey.placed(kind)) {
      // A sentry may be meant for a tower.
      const bool is_sentry = kind == MarkerKind::monster && site->route.count == 0;
      if (nav.island_of(*site->place) != survey.main_island()) {
        problems.push_back(problem_with(
            *site->marker, is_sentry ? Severity::warning : Severity::error,
            "it cannot reach the rest of the level: " + why_cut_off(survey, main, *site->place)));
      }
    }
  }
  auto by_route = patrollers_by_route(survey);
  for (const auto& [route, patrollers] : by_route) {
    for (const Patroller& patroller : patrollers) {
      check_way_back(survey, patroller, problems);
    }
  }
  for (const Site* point : survey.placed(MarkerKind::patrol)) {
    std::vector<Patroller>& patrollers = by_route[point->marker->route];
    if (!patrollers.empty()) {
      check_point(survey, *point, patrollers, problems);
    } else if (nav.island_of(*point->place) != survey.main_island()) {
      problems.push_back(problem_with(*point->marker, Severity::error,
                                      "it is out of reach from the rest of the level: " +
                                          why_cut_off(survey, main, *point->place)));
    }
  }
}

}  // namespace ghould
