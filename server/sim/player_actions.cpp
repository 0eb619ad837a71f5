#include "server/sim/player_actions.h"

#include "server/ai/senses.h"
#include "server/world/cylinder.h"

namespace ghould {
namespace {

Vec3 aim_of(const Input& input) {
  const Vec2 tilt = direction_from_yaw(static_cast<Yaw>(input.pitch));
  return at_height(direction_from_yaw(input.facing) * tilt.y, tilt.x);
}

}  // namespace

// The nearest living monster that `distance_to` gives a distance for, with each one where the
// player saw it. A tie goes to the lowest id.
template <typename DistanceTo>
std::optional<AgentId> PlayerActions::nearest_monster(const Player& player, Vec3 centre,
                                                      float reach, DistanceTo distance_to) const {
  const float ticks_ago = std::min(static_cast<float>(player.input.rewind) / Input::kRewindSteps,
                                   static_cast<float>(rules_.player.longest_rewind));
  reach += runner_.widest_radius() + world_.crowd.longest_step() * ticks_ago;
  std::optional<std::pair<float, AgentId>> best;
  world_.crowd.for_agents_near(centre, reach, [&](AgentId agent) {
    const float radius = world_.crowd[agent].radius;
    if (radius == 0) {
      return;
    }
    const Cylinder shape{trails_.position(agent, ticks_ago), radius,
                         runner_.monsters()[agent].type->height};
    if (const std::optional<float> distance = distance_to(shape)) {
      best = std::min(best.value_or(std::pair{*distance, agent}), {*distance, agent});
    }
  });
  return best ? std::optional(best->second) : std::nullopt;
}

void PlayerActions::act(PlayerRef who, const Input& before) {
  const Player& player = world_.players[who.seat];
  const PlayerRules& rules = rules_.player;
  make_sounds(who);
  if (world_.nav.passage_of(player.place) != nullptr) {
    return;  // both hands are busy
  }
  const Use use = use_at(world_.nav, rules_.movement, player.place, player.input, before);
  if (use.door) {
    world_.work_door(*use.door, {.range = rules_.noise.door, .maker = who});
  } else if (use.acts) {
    security_.use_alarm_near(player.place);
  }
  if (use.acts) {
    const EntityId thing = thing_at_hand(player);
    mode_.note_use(player.id, thing == kNoEntity && use.door ? Doors::entity_of(*use.door) : thing);
  }
  if (takes_up(who, Button::strike, rules.strike, Cue::strike)) {
    strike(who);
    make_noise(who, rules.strike.noise);
  } else if (takes_up(who, Button::shoot, rules.gun, Cue::shot)) {
    shoot(who);
    make_noise(who, rules.gun.noise);
  } else if (takes_up(who, Button::toss, rules.toss, Cue::toss)) {
    toss(player);
  }
}

// One on a table or a shelf is in reach of a player who stands beside that.
EntityId PlayerActions::thing_at_hand(const Player& player) const {
  constexpr float kAboveItsFoot = 0.2F;
  std::pair<float, EntityId> nearest{rules_.movement.use_reach, kNoEntity};
  for (const Thing& thing : world_.things) {
    const Vec3 offset = thing.position - player.place.position;
    const std::pair rank{glm::length(plan(offset)), thing.id};
    if (rank < nearest && std::abs(offset.y) <= rules_.height_limit &&
        world_.is_open(eye_of(player, rules_), raised(thing.position, kAboveItsFoot))) {
      nearest = rank;
    }
  }
  return nearest.second;
}

void PlayerActions::make_noise(PlayerRef who, float range) {
  if (const Player* player = world_.find(who); player != nullptr && range > 0) {
    world_.noises.push_back({player->footing, range, who});
  }
}

void PlayerActions::make_sounds(PlayerRef who) {
  Player& player = world_.players[who.seat];
  const NoiseRules& rules = rules_.noise;
  const Input& input = player.input;
  // By the real pace, so that a sprint at half tilt, or into a wall, is as quiet as it looks.
  const bool sprints =
      glm::length(plan(player.last_step)) > rules_.movement.stride(Gait::walk) * player.pace * 1.1F;
  if (sprints && world_.now >= player.next_footfall) {
    player.next_footfall = world_.now + rules.interval;
    make_noise(who, rules.sprint);
  }
  // A rising voice is heard at once, so a whisper cannot be used to mask a shout.
  if (input.voice > 0 && (world_.now >= player.next_word || input.voice > player.last_voice)) {
    player.next_word = world_.now + rules.interval;
    player.last_voice = input.voice;
    make_noise(who, rules.loudest_voice * static_cast<float>(input.voice) / 255);
  }
}

bool PlayerActions::takes_up(PlayerRef who, Button button, const Weapon& weapon, Cue cue) {
  Player& player = world_.players[who.seat];
  if (!player.input.holds(button) || world_.now < player.hands_free_at) {
    return false;
  }
  player.hands_free_at = world_.now + weapon.interval;
  world_.emit(cue, player.id);
  return true;
}

void PlayerActions::shoot(PlayerRef who) {
  const Player& player = world_.players[who.seat];
  const Weapon& gun = rules_.player.gun;
  const Vec3 from = eye_of(player, rules_);
  const Vec3 flight = aim_of(player.input) * gun.range;
  const Vec3 to =
      from + flight * world_.rays.clear_share(from, from + flight, world_.doors.states());
  const auto victim =
      nearest_monster(player, (from + to) / 2.0F, glm::distance(from, to) / 2,
                      [&](const Cylinder& body) { return body.first_touch(from, to); });
  if (victim) {
    runner_.hurt(*victim, player.id, who, gun.damage);
  }
}

void PlayerActions::strike(PlayerRef who) {
  const Player& player = world_.players[who.seat];
  const Weapon& blow = rules_.player.strike;
  const Vec3 position = player.place.position;
  const Vec2 facing = direction_from_yaw(player.input.facing);
  const auto victim = nearest_monster(player, position, blow.range, [&](const Cylinder& body) {
    const Sight swing{blow.range + body.radius, rules_.player.strike_cone_cosine};
    const bool lands =
        is_in_view(swing, facing, body.foot - position) &&
        world_.is_open(eye_of(player, rules_), raised(body.foot, body.height * 0.75F));
    return lands ? std::optional(glm::distance(body.foot, position)) : std::nullopt;
  });
  if (victim) {
    runner_.hurt(*victim, player.id, who, blow.damage);
  }
}

void PlayerActions::toss(const Player& player) {
  constexpr float kLongestFlight = 5;
  world_.launch({.owner = player.id,
                 .position = eye_of(player, rules_),
                 .step = aim_of(player.input) * rules_.player.toss_stride,
                 .ends = world_.now + rules_.ticks(kLongestFlight),
                 .is_decoy = true});
}

}  // namespace ghould
