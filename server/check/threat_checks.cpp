// Where players are too safe, or not safe enough. The game's own senses give the answers.

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "server/ai/conditions.h"
#include "server/check/checks.h"
#include "server/sim/match.h"

namespace ghould {
namespace {

// One monster and one standing player, alone in the level.
class Encounter {
 public:
  explicit Encounter(const Stage& stage)
      : rules_(stage.rules()),
        world_(stage.nav(), stage.landmarks(), stage.rays(), stage.movement().tick_rate) {
    world_.players.push_back({.id = 1, .life = 1, .height = rules_.player.standing_height});
  }

  const Player& player() const { return world_.players.front(); }

  void put_player(const Place& place) {
    world_.players.front().place = world_.players.front().footing = place;
    world_.player_map.draw(std::array{plan(place.position)});
  }

  bool is_noticed_by(const MonsterType& type, const Place& place, Vec2 facing) {
    Mind mind = put_monster(type, place, facing);
    update_target(mind, true);
    return mind.target() != nullptr;
  }

  // By a touch or a dash, or by an attack that it starts from where it stands.
  bool can_be_hurt_by(const MonsterType& type, const Place& place) {
    Mind mind = put_monster(type, place, {0, 1});
    mind.self.pursuit.target = {0, player().life};
    const auto is_reach_that_holds = [&](const Clause& clause) {
      return dynamic_cast<const TargetInReach*>(clause.condition.get()) != nullptr &&
             clause.condition->holds(mind, State::Outcome::running);
    };
    for (const StateNode& node : type.states) {
      for (const Edge& edge : node.edges) {
        if (type.states[edge.to].state->does_harm() &&
            std::ranges::any_of(edge.clauses, is_reach_that_holds)) {
          return true;
        }
      }
    }
    return is_in_reach(
        mind, player(),
        type.radius + rules_.player.hurt_radius + (type.touch ? type.touch->reach : 0));
  }

 private:
  Mind put_monster(const MonsterType& type, const Place& place, Vec2 facing) {
    world_.crowd.put(0, place, facing, type.build());
    monster_ = {.type = &type, .health = type.health};
    return {world_, rules_, monster_, 0, wake_, nullptr};
  }

  const Rules& rules_;
  World world_;
  Monster monster_;
  Tick wake_ = 0;
};

bool is_dangerous(const Stage& stage, const MonsterType& type) {
  return stage.catalog().types[type.id].role == Role::monster;
}

// The middles and, a little inside, the corners of the largest polygons.
std::vector<Place> samples_of(const Survey& survey, const Survey::Region& region) {
  constexpr std::size_t kMostPolygons = 24;
  constexpr float kTowardsTheCorner = 0.9F;
  const auto largest =
      std::span(region.polygons).first(std::min(region.polygons.size(), kMostPolygons));
  std::vector<Place> samples;
  for (const PolygonId id : largest) {
    samples.push_back(survey.middle_of(id));
  }
  for (const PolygonId id : largest) {
    const Polygon& polygon = survey.nav().polygon(id);
    for (const Vec3 corner : std::span(polygon.corners).first(polygon.corner_count)) {
      samples.push_back(
          survey.nav().place_in(id, plan(glm::mix(polygon.middle(), corner, kTowardsTheCorner))));
    }
  }
  return samples;
}

std::optional<Problem> seen_by_monster(const Site& spawn, const Site& monster, const Survey& survey,
                                       Encounter& encounter) {
  const MonsterType& type = *monster.type;
  const float distance = glm::distance(monster.place->position, spawn.place->position);
  const float furthest = std::max(type.circles.engage, type.sight ? type.sight->range : 0) +
                         survey.stage().rules().height_limit + type.radius;
  if (distance > furthest || !(type.is_staff || is_dangerous(survey.stage(), type)) ||
      !encounter.is_noticed_by(type, *monster.place, monster.facing)) {
    return std::nullopt;
  }
  const bool by_circle =
      glm::length(plan(monster.place->position - spawn.place->position)) <= type.circles.engage;
  return problem_with(
      *spawn.marker, type.is_staff ? Severity::error : Severity::warning,
      fmt::format(
          "it is in view of {} as the match starts: {:.1f} m away, and {}",
          title_of(*monster.marker), distance,
          by_circle
              ? fmt::format(
                    "within the {:g} m at which it notices players through walls. Move one of them",
                    type.circles.engage)
              : fmt::format("within its sight of {:g} m. Turn it, move one of them, or put cover "
                            "between them",
                            type.sight->range)));
}

bool sweeps_over(const Security& security, const Camera& camera, const Player& player) {
  const int steps = static_cast<int>(std::ceil(camera.sweep));
  for (int step = 0; step <= steps; ++step) {
    const float turn = std::min(static_cast<float>(step), camera.sweep) - camera.sweep / 2;
    if (security.sees(camera, direction_from_degrees(camera.middle + turn), player)) {
      return true;
    }
  }
  return false;
}

}  // namespace

void check_safe_spots(const Survey& survey, Problems& problems) {
  const NavMesh& nav = survey.nav();
  std::map<TypeId, std::pair<const MonsterType*, Survey::Rooms>> hunters;
  for (const Survey::Pack& pack : survey.packs()) {
    if (const MonsterType* type = pack.site->type; is_dangerous(survey.stage(), *type)) {
      hunters[type->id].first = type;
      unite(hunters[type->id].second, pack.rooms);
    }
  }
  const auto is_beyond_them = [&](const auto& place_or_polygon) {
    return std::ranges::none_of(hunters, [&](const auto& entry) {
      const auto& [type, rooms] = entry.second;
      return survey.covers(rooms, nav.size_nearest(type->size()), place_or_polygon);
    });
  };
  const auto is_for_players_only = [&](PolygonId id) {
    const Polygon& polygon = nav.polygon(id);
    return !hunters.empty() && survey.players_rooms()[polygon.room] != 0 &&
           polygon.island == survey.main_island() && polygon.door == kNoDoor && is_beyond_them(id);
  };
  Encounter encounter(survey.stage());
  const auto is_safe = [&](const Place& place) {
    encounter.put_player(place);
    return is_beyond_them(place) && std::ranges::none_of(hunters, [&](const auto& entry) {
             const auto& [type, rooms] = entry.second;
             return encounter.can_be_hurt_by(*type, nav.nearest_in_rooms(rooms, place.position));
           });
  };
  for (const Survey::Region& region : survey.regions(is_for_players_only)) {
    const std::vector<Place> samples = samples_of(survey, region);
    if (const auto safe = std::ranges::find_if(samples, is_safe); safe != samples.end()) {
      problems.push_back(
          {Severity::warning, "the floor at " + spelled(safe->position),
           fmt::format(
               "players can reach this spot, and no monster can touch them there. It is in {:.0f} "
               "m2 of floor that no monster can enter. Give one a way in, or keep players out",
               std::ceil(region.area)),
           safe->position});
    }
  }
}

void check_spawns_unseen(const Survey& survey, Problems& problems) {
  const Match match(survey.shared_stage(), 0);
  const auto monsters = survey.placed(MarkerKind::monster);
  const auto cameras = survey.stage().sites(MarkerKind::camera);
  const float range = survey.stage().rules().security.camera.range;
  Encounter encounter(survey.stage());
  for (const Site* spawn : survey.placed(MarkerKind::player_spawn)) {
    encounter.put_player(*spawn->place);
    for (const Site* monster : monsters) {
      if (const auto problem = seen_by_monster(*spawn, *monster, survey, encounter)) {
        problems.push_back(*problem);
      }
    }
    for (std::size_t index = 0; index < cameras.size(); ++index) {
      const Camera& camera = match.security().cameras()[index];
      if (cameras[index].marker->at &&
          glm::length(plan(camera.lens - spawn->place->position)) <= range &&
          sweeps_over(match.security(), camera, encounter.player())) {
        problems.push_back(problem_with(
            *spawn->marker, Severity::error,
            fmt::format("it is in view of {}{}: {:.1f} m away, and within its range of {:g} m. "
                        "Turn it, move one of them, or put cover between them",
                        title_of(*cameras[index].marker),
                        camera.sweep > 0 ? " during its sweep" : "",
                        glm::distance(camera.lens, spawn->place->position), range)));
      }
    }
  }
}

}  // namespace ghould
