#include "server/sim/match.h"

#include <utility>

#include "server/sim/projectiles.h"

namespace ghould {

Match::Match(std::shared_ptr<const Stage> stage, std::uint64_t seed,
             std::shared_ptr<const Rules> tuning)
    : stage_(std::move(stage)),
      tuning_(tuning ? std::move(tuning) : std::shared_ptr<const Rules>(stage_, &stage_->rules())),
      seed_(seed),
      world_(stage_->nav(), stage_->landmarks(), stage_->rays(), stage_->movement().tick_rate),
      runner_(world_, stage_->rules()),
      hearing_(world_, stage_->rules(), runner_),
      headquarters_(world_, stage_->rules(), runner_),
      security_(world_, stage_->rules(), headquarters_),
      trails_(stage_->rules().player.longest_rewind),
      actions_(world_, stage_->rules(), runner_, security_, trails_),
      players_(world_, *stage_) {
  populate();
  reserve_for_a_tick();
}

EntityId Match::add_player(std::string name) {
  const EntityId id = new_entity(std::move(name));
  note(command::Join{id, name_of(id)});
  players_.add(id, Random(seed_, id));
  reserve_for_a_tick();
  return id;
}

void Match::remove_player(EntityId player) {
  note(command::Leave{player});
  players_.remove(player);
}

void Match::set_input(EntityId player, const Input& input) {
  note(command::Steer{player, input});
  players_[player].next_input = input;
}

void Match::retune(std::shared_ptr<const Rules> tuning) {
  note(command::Retune{tuning->data});
  for (AgentId agent = 0; agent < monsters().size(); ++agent) {
    runner_.change_type(agent, tuning->monsters[monsters()[agent].type - tuning_->monsters.data()]);
  }
  tuning_ = std::move(tuning);
}

void Match::teleport(EntityId player, const Place& place) {
  note(command::Teleport{player, place});
  players_.put(players_[player], place);
}

void Match::make_noise(EntityId player, float range) {
  note(command::MakeNoise{player, range});
  actions_.make_noise(players_.ref(player), range);
}

void Match::make_invulnerable(EntityId player) {
  note(command::MakeInvulnerable{player});
  players_[player].invulnerable = true;
}

void Match::remove_monster(EntityId monster) {
  note(command::RemoveMonster{monster});
  runner_.remove(agents_.at(monster));
}

void Match::kill(EntityId entity) {
  note(command::Kill{entity});
  if (players_.has(entity)) {
    players_.kill(players_[entity], kNoEntity);
  } else if (const auto agent = agents_.find(entity); agent != agents_.end()) {
    runner_.kill(agent->second, kNoEntity);
  }
}

void Match::step() {
  note(command::Step{});
  ++world_.now;
  players_.step(actions_);
  for (const Place& noise : hearing_.carry_noises()) {
    headquarters_.note_hint(noise, Cue::noise);
  }
  security_.step();
  runner_.think();
  headquarters_.step();
  move_monsters();
  forget_the_departed();
  move_projectiles(world_, stage_->rules());
  players_.take_hits();

  last_events_.clear();
  std::swap(last_events_, world_.events);
}

void Match::move_monsters() {
  world_.crowd.step(world_.now);
  trails_.record(world_.crowd);
  for (const AgentId arrived : world_.crowd.arrivals()) {
    runner_.wake(arrived);
  }
  for (const Crowd::Knock& knock : world_.crowd.knocks()) {
    if (world_.doors.is_shut(knock.door)) {
      world_.work_door(knock.door, {.range = stage_->rules().noise.door, .is_monsters = true});
    }
  }
}

// Once their leaving has been reported, no later event may name them.
void Match::forget_the_departed() {
  for (const Event& event : last_events_) {
    if (event.kind == EventKind::leave) {
      names_.erase(event.subject);
      agents_.erase(event.subject);
      std::erase_if(world_.projectiles, [&](const Projectile& projectile) {
        return projectile.owner == event.subject;
      });
    }
  }
}

}  // namespace ghould
