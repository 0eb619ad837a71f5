#include "server/sim/match.h"

#include <utility>

#include "server/sim/control.h"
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
      headquarters_(std::in_place, world_, stage_->rules(), runner_),
      security_(world_, stage_->rules(), *headquarters_),
      trails_(stage_->rules().player.longest_rewind),
      control_(std::make_unique<Control>(*this)),
      mode_(stage_->rules().make_mode(), *control_, world_),
      actions_(world_, stage_->rules(), runner_, security_, trails_, mode_),
      players_(world_, *stage_),
      setup_random_(seed, kNoEntity) {
  if (stage_->signposts()) {
    world_.crowd.router().use(*stage_->signposts());
  }
  populate();
  reserve_for_a_tick();
}

Match::~Match() = default;

game::Match& Match::control() {
  return *control_;
}

EntityId Match::add_player(std::string name) {
  const EntityId id = new_entity(std::move(name));
  note(command::Join{id, name_of(id)});
  players_.add(id, Random(seed_, id));
  mode_.note_join(id);
  reserve_for_a_tick();
  return id;
}

void Match::remove_player(EntityId player) {
  note(command::Leave{player});
  take_out_player(player);
}

void Match::take_out_player(EntityId player) {
  players_.remove(player);
  mode_.note_leave(player);
}

void Match::deliver(EntityId player, std::string message) {
  note(command::Deliver{player, message});
  mode_.note_message(player, std::move(message));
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
  take_out(agents_.at(monster));
}

void Match::take_out(AgentId agent) {
  headquarters_->forget(agent);
  runner_.remove(agent);
}

void Match::kill(EntityId entity) {
  note(command::Kill{entity});
  if (players_.has(entity)) {
    players_.kill(players_[entity], kNoEntity);
  } else if (const auto agent = agents_.find(entity); agent != agents_.end()) {
    runner_.kill(agent->second, kNoEntity);
  }
}

void Match::prefetch() const {
  prefetch_elements(monsters());
  prefetch_elements(world_.players);
  players_.prefetch();
  world_.crowd.prefetch_arrays();
}

void Match::step() {
  note(command::Step{});
  mode_.before_step();
  ++world_.now;
  mode_.on_tick();
  players_.step(actions_);
  for (const Place& noise : hearing_.carry_noises()) {
    headquarters_->note_hint(noise, Cue::noise);
  }
  security_.step();
  runner_.think();
  headquarters_->step();
  move_monsters();
  forget_the_departed();
  move_projectiles(world_, stage_->rules());
  players_.take_hits();
  mode_.catch_up();
  if (std::exchange(resets_, false)) {
    reset_level();
    mode_.catch_up();
  }

  last_events_.clear();
  std::swap(last_events_, world_.events);
  mode_.after_step();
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
      for (Hit& hit : world_.hits) {  // such as one that it dealt on being removed
        hit.attacker = hit.attacker == event.subject ? kNoEntity : hit.attacker;
      }
      std::erase_if(world_.projectiles, [&](const Projectile& projectile) {
        return projectile.owner == event.subject;
      });
    }
  }
}

}  // namespace ghould
