#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "server/ai/headquarters/security.h"
#include "server/ai/hearing.h"
#include "server/ai/state_runner.h"
#include "server/sim/command.h"
#include "server/sim/players.h"
#include "server/sim/stage.h"
#include "server/world/world.h"

namespace ghould {

// One game in progress: a pure step from state and inputs to state and events.
class Match {
 public:
  // `tuning` is a retuning of the stage's rules, if the monsters are not to be its own.
  Match(std::shared_ptr<const Stage> stage, std::uint64_t seed,
        std::shared_ptr<const Rules> tuning = nullptr);
  Match(const Match&) = delete;
  Match& operator=(const Match&) = delete;
  ~Match();

  EntityId add_player(std::string name);
  void remove_player(EntityId player);
  // For the next step only. A player with no input stands still, and keeps their gait and facing.
  void set_input(EntityId player, const Input& input);
  // For the mode, in the next step.
  void deliver(EntityId player, std::string message);

  // Starts to bring what a step will read into the cache.
  void prefetch() const;
  void step();
  // Changes every monster to its type in `tuning`. Call it at most once, just before a step.
  void retune(std::shared_ptr<const Rules> tuning);

  // What a script may do, beyond what players can.
  void teleport(EntityId player, const Place& place);
  void make_noise(EntityId player, float range);
  // They are still hit, and lose no health.
  void make_invulnerable(EntityId player);
  // It has no effect on the dead or the invulnerable.
  void kill(EntityId entity);
  void remove_monster(EntityId monster);

  // From now on each call above is added to `journal`, unless that is null.
  void keep_journal(Journal* journal) { journal_ = journal; }
  // From now on that monster writes down why it does what it does.
  void call_witness(EntityId monster, Testimony& testimony) {
    runner_.call_witness(agents_.at(monster), testimony);
  }

  // The match as its mode knows it.
  game::Match& control();
  const ModeOutput& mode_output() const { return mode_.output(); }

  const Stage& stage() const { return *stage_; }
  // The stage's, as last retuned.
  const Rules& rules() const { return *tuning_; }
  const Catalog& catalog() const { return tuning_->catalog; }
  std::uint64_t seed() const { return seed_; }
  const World& world() const { return world_; }
  const Security& security() const { return security_; }
  // By AgentId.
  std::span<const Monster> monsters() const { return runner_.monsters(); }
  // The dead count too.
  std::size_t monster_count() const { return agents_.size(); }
  bool is_monster(EntityId id) const { return agents_.contains(id); }
  const Monster& monster(EntityId id) const { return monsters()[agents_.at(id)]; }
  Crowd::Agent body_of(EntityId monster) const { return world_.crowd[agents_.at(monster)]; }
  bool is_player(EntityId id) const { return players_.has(id); }
  const Player& player(EntityId id) const { return players_[id]; }
  int alert_level() const { return headquarters_->alert_level(); }
  // How many steps have run.
  Tick tick() const { return world_.now; }
  // Those of the last step, and of what was done to the match just before it.
  std::span<const Event> events() const { return last_events_; }
  // Those that the next step will report along with its own.
  std::span<const Event> events_since_step() const { return world_.events; }
  // Replaces `states` with every entity, in order of id.
  void describe(std::vector<EntityState>& states) const;
  // Exact, as a predicting client needs it.
  Place place_of(EntityId player) const { return players_[player].place; }
  // One who has left keeps their name for as long as events() can mention them. Projectiles have
  // none.
  const std::string& name_of(EntityId entity) const { return names_.at(entity); }
  // Equal for two matches that were given the same stage, seed and inputs.
  std::uint64_t hash() const;
  // The same for just what moves, thinks and hurts, which is cheap enough for every tick.
  std::uint32_t quick_hash() const;

 private:
  class Control;

  template <typename Kind>
  void note(Kind command) {
    if (journal_ != nullptr) {
      journal_->emplace_back(std::move(command));
    }
  }
  EntityId new_entity(std::string name);
  void populate();
  void set_up_security();
  void add_inhabitants();
  void reset_level();
  AgentId add_level_monster(const Site& site);
  void take_out(AgentId agent);
  void take_out_player(EntityId player);
  AgentId add_monster(const Site& site);
  void reserve_for_a_tick();
  void move_monsters();
  void forget_the_departed();

  std::shared_ptr<const Stage> stage_;
  std::shared_ptr<const Rules> tuning_;
  std::uint64_t seed_;
  Journal* journal_ = nullptr;
  World world_;
  StateRunner runner_;
  Hearing hearing_;
  std::optional<Headquarters> headquarters_;  // always there, and made anew by a reset
  Security security_;
  Trails trails_;
  std::unique_ptr<Control> control_;
  ModeRunner mode_;
  PlayerActions actions_;
  Players players_;
  bool resets_ = false;  // as this step ends
  Random setup_random_;
  std::uint32_t reinforcements_sent_ = 0;
  EntityId last_id_ = kNoEntity;
  std::unordered_map<EntityId, std::string> names_;
  std::unordered_map<EntityId, AgentId> agents_;
  std::vector<Event> last_events_;
};

}  // namespace ghould
