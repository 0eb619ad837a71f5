#pragma once

#include <algorithm>

#include "server/ai/monster.h"
#include "server/ai/rules.h"
#include "server/world/world.h"

namespace ghould {

struct Testimony;

// One monster's view of the match while it thinks. States, conditions and senses work through this.
class Mind {
 public:
  Mind(World& match_world, const Rules& match_rules, Monster& monster, AgentId agent_id, Tick& wake,
       Testimony* notes)
      : world(match_world),
        rules(match_rules),
        self(monster),
        agent(agent_id),
        testimony(notes),
        wake_(wake) {}

  Tick now() const { return world.now; }
  [[gnu::always_inline]] Crowd::Agent body() const { return world.crowd[agent]; }
  Vec3 position() const { return world.crowd.position(agent); }
  Vec3 offset_to(const Player& player) const { return player.place.position - position(); }
  // `room` is of the floor for its own size.
  bool can_reach(RoomId room) const { return world.crowd.reach().connects(body().walker(), room); }
  bool can_reach(const Place& place) const { return can_reach(world.nav.room_of(fitted(place))); }
  Place fitted(const Place& place) const { return world.crowd.fitted(agent, place); }
  Place nearest_in_reach(const Place& place) const;
  Vec3 eye() const { return raised(position(), self.type->eye_height); }
  bool is_holding() const { return body().order == Crowd::Order::hold; }
  const Player* target() const { return world.find(self.pursuit.target); }

  // Asks to think again no later than `tick`.
  void wake_by(Tick tick) { wake_ = std::min(wake_, std::max(tick, now() + 1)); }
  // Whether `tick` has come. If not, the monster will think when it does.
  bool has_come(Tick tick) {
    if (now() < tick) {
      wake_by(tick);
    }
    return now() >= tick;
  }

  // Starts the clip, unless it loops and is playing already.
  void play(const Clip& clip);
  // Starts the clip, unless this state has done so already and has played no other since.
  void keep_playing(const Clip& clip) {
    const Animation& shown = self.animation;
    if (shown.clip != clip.id || shown.start < self.task.since || shown.speed == 0) {
      play(clip);
    }
  }
  void face(const Player& player) { world.crowd.face(agent, plan(offset_to(player))); }
  // Sets out for the place or, if that is out of reach, for the nearest that is not.
  void travel_towards(const Place& place, float stride);
  // Where it stands or, in a passage, where that ends.
  Place footing() const { return world.nav.footing(body().place); }
  // Makes for the player or, failing that, for the nearest floor. Returns true once it stands
  // there.
  bool close_in(PlayerRef player, float stride);
  // The same for its target, of whom it then knows that they are out of reach.
  void pursue(float stride);
  void hit(PlayerRef victim, std::uint16_t damage) {
    world.hits.push_back({self.id, victim, damage});
  }

  World& world;
  const Rules& rules;
  Monster& self;
  const AgentId agent;
  Testimony* const testimony;  // null unless this monster is being explained

 private:
  Tick& wake_;
};

}  // namespace ghould
