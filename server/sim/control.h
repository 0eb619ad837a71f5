#pragma once

#include "ghould/match.h"
#include "server/sim/match.h"

namespace ghould {

// A match as its mode knows it. Nothing done through this is journalled, as a replay's mode does
// it again.
class Match::Control final : public game::Match {
 public:
  explicit Control(ghould::Match& match);
  virtual ~Control() = default;

  Tick tick() const override { return match_.tick(); }
  int tick_rate() const override { return match_.rules().movement.tick_rate; }
  double random() override { return random_.fraction(); }

  // In control_queries.cpp.
  std::vector<EntityId> all(game::Entity::Kind kind) const override;
  std::optional<game::Entity> find(EntityId id) const override;
  std::vector<game::Marker> markers(std::string_view kind) override;
  game::Point random_point() override;
  int alert_level() const override { return match_.alert_level(); }
  bool can_see(game::Point from, game::Point to) const override;
  std::vector<game::Point> path(game::Point from, game::Point to) override;

  // In control_actions.cpp.
  EntityId spawn_monster(std::string_view type, game::Point at, float facing,
                         std::string name) override;
  EntityId spawn_thing(std::string_view type, game::Point at, std::string name) override;
  void remove(EntityId id) override;
  void hurt(EntityId victim, int damage, EntityId attacker) override;
  void make_noise(game::Point at, float range, EntityId maker) override;
  void set_door(EntityId door, bool open) override;
  void reset_level() override { match_.resets_ = true; }
  void respawn(EntityId id) override;
  void revive(EntityId id, double health_share) override;
  void teleport(EntityId id, game::Point to) override;
  void set_speed(EntityId id, float factor) override;
  void set_safe(EntityId id, bool is_safe) override;
  void kick(EntityId id) override;
  void share_state(std::string_view bytes) override;
  void send(EntityId id, std::string_view bytes) override;
  void broadcast(std::string_view bytes) override;
  void report(std::vector<game::Field> result) override;
  void end() override { match_.mode_.output().has_ended = true; }

  std::uint64_t random_state() const { return random_.state(); }

 private:
  bool is_door(EntityId id) const { return id - 1 < match_.world_.nav.doors().size(); }
  bool is_monster(EntityId id) const {
    return match_.is_monster(id) && match_.monster(id).id == id;
  }
  // These throw Error, naming `call`.
  Player* player(EntityId id, std::string_view call) const;
  Place floor_near(game::Point point, std::string_view call) const;
  std::string name_for(std::string_view type, std::string wanted);
  void post(EntityId to, std::string_view bytes);

  ghould::Match& match_;
  Random random_;
  std::uint32_t unnamed_ = 0;
};

}  // namespace ghould
