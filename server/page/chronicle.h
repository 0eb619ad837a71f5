#pragma once

#include <map>
#include <optional>
#include <string>

#include "server/page/channel.h"
#include "server/page/event_list.h"
#include "server/page/phrase_book.h"
#include "server/replay/replay.h"
#include "server/replication/insight.h"

namespace ghould {

// Lengths on a page are whole numbers of these.
constexpr float kPageUnitsInAMetre = 20;

inline std::int32_t page_units(float metres) {
  return static_cast<std::int32_t>(std::lround(metres * kPageUnitsInAMetre));
}

// What a page shows of a match, gathered a turn at a time in bounded memory.
class Chronicle {
 public:
  struct Actor {
    bool is_monster() const { return role == Role::monster || role == Role::bystander; }

    std::string name;
    std::string type;
    Role role = Role::monster;
    float radius = 0;  // these three are 0 if only the recorded story tells of it
    float eye_height = 0;
    int max_health = 0;
  };

  // `replay` must not have advanced yet.
  explicit Chronicle(Replay& replay);

  // Call the first after each turn, and the second after the last.
  void note_turn();
  void finish() { sample(true); }

  const Replay& replay() const { return replay_; }
  Channel& poses_for(Role role);

  std::map<EntityId, Actor> actors;
  PhraseBook phrases;
  EventList state_changes;
  EventList hits_and_calls;
  EventList incidents;  // the rarer ones
  // Each of these three has x, y, z and degrees. Cameras, alarms and things are with the monsters.
  Channel players;
  Channel monsters;
  Channel projectiles;
  Channel senses;                 // target, range, degrees of cone, circle
  Channel routes;                 // x and z of each corner
  Channel health;                 // points
  Channel states{1, 600'000};     // the phrases for the state and the reason, and its first tick
  Channel deaths{1, 200'000};     // the tick, for as long as it is dead
  Channel doors{1, 200'000};      // 1 if shut
  Channel alert{1, 100'000};      // the level and the phrase for its cause, under kNoEntity
  std::optional<Tick> told_from;  // from here on there is only the recorded story
  bool has_left_out_senses = false;

 private:
  void note(const Happening& happening);
  void sample(bool is_forced);
  void describe_entities();
  void sample_poses(Channel& channel);
  void sample_thoughts(const Match& match, bool with_routes);
  void enrol(const Match& match, const EntityState& entity);

  Replay& replay_;
  std::optional<InsightReader> insight_;
  std::optional<std::uint32_t> doors_version_;
  bool has_begun_ = false;
  // Those of the turn that is being sampled.
  std::vector<std::pair<Role, EntityState>> entities_;
};

}  // namespace ghould
