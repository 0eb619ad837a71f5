#include "server/ai/state_runner.h"

#include <limits>
#include <utility>

#include "server/ai/senses.h"
#include "server/world/prefetch.h"

namespace ghould {
namespace {

constexpr Tick kNever = std::numeric_limits<Tick>::max();

void enter(Mind& mind, StateId state) {
  mind.self.state = state;
  mind.self.task = {.since = mind.now()};
  mind.world.emit(EventKind::state, mind.self.id, state);
  mind.self.node().state->enter(mind);
}

const Edge* edge_to_take(Mind& mind, State::Outcome outcome) {
  for (const Edge& edge : mind.self.node().edges) {
    if (std::ranges::all_of(edge.conditions, [&](const auto& condition) {
          return condition->holds(mind, outcome);
        })) {
      return &edge;
    }
  }
  return nullptr;
}

// One decision may pass through several states, as when a ghoul first sees someone already in
// reach. The limit stops a graph whose edges always hold from spinning.
void run_states(Mind& mind) {
  constexpr int kMostSwitches = 4;
  for (int switches = 0;; ++switches) {
    const State& state = *mind.self.node().state;
    const State::Outcome outcome = state.tick(mind);
    if (outcome == State::Outcome::done && mind.self.node().holds_target) {
      update_target(mind, true);
    }
    const Edge* edge = switches < kMostSwitches ? edge_to_take(mind, outcome) : nullptr;
    if (edge == nullptr) {
      return;
    }
    state.exit(mind);
    enter(mind, edge->to);
  }
}

}  // namespace

AgentId StateRunner::spawn(Monster monster) {
  // A vacated slot waits until no event can still name its last monster.
  constexpr Tick kCoolingOff = 2;
  auto agent = static_cast<AgentId>(monsters_.size());
  if (!vacated_.empty() && vacated_.front().second + kCoolingOff < world_.now) {
    agent = vacated_.front().first;
    vacated_.erase(vacated_.begin());
  } else {
    monsters_.emplace_back();
    wake_ticks_.emplace_back();
    due_.emplace_back();
    bodies_.reserve(monsters_.capacity());
  }
  const MonsterType& type = *monster.type;
  world_.crowd.put(agent, monster.home, monster.home_facing, type.build());
  keenest_ears_ = std::max(keenest_ears_, type.ears ? type.ears->keenness : 0);
  widest_radius_ = std::max(widest_radius_, type.radius);
  monster.health = type.health;
  monsters_[agent] = std::move(monster);
  wake(agent);
  Mind mind = mind_of(agent);
  world_.emit(EventKind::spawn, mind.self.id, type.id);
  enter(mind, type.first_state);
  return agent;
}

void StateRunner::stop(AgentId agent) {
  Mind mind = mind_of(agent);
  if (mind.self.is_alive()) {
    mind.self.node().state->exit(mind);
  }
  mind.self.health = 0;
  world_.crowd.lay_down(agent);
  wake_ticks_[agent] = kNever;
}

void StateRunner::hurt(AgentId agent, PlayerRef attacker, std::uint16_t damage) {
  Mind mind = mind_of(agent);
  if (!mind.self.is_alive() || mind.self.node().invulnerable) {
    return;
  }
  const EntityId attacker_id = world_.players[attacker.seat].id;
  world_.emit(EventKind::damage, attacker_id, damage, mind.self.id);
  if (damage >= mind.self.health) {
    kill(agent, attacker_id);
    return;
  }
  mind.self.health -= damage;
  mind.self.clue = {world_.players[attacker.seat].footing, world_.now};
  notice(mind, attacker);
  wake(agent);
}

void StateRunner::kill(AgentId agent, EntityId killer) {
  Monster& monster = monsters_[agent];
  if (monster.is_alive() && !monster.node().invulnerable) {
    stop(agent);
    monster.animation = {rules_.dead_clip, world_.now};
    bodies_.push_back(agent);
    world_.emit(EventKind::death, monster.id, 0, killer);
  }
}

void StateRunner::remove(AgentId agent) {
  if (monsters_[agent].is_alive()) {  // a body keeps its slot, since bodies() names it
    vacated_.emplace_back(agent, world_.now);
  }
  stop(agent);
  world_.emit(EventKind::leave, std::exchange(monsters_[agent].id, kNoEntity));
}

void StateRunner::think() {
  std::size_t count = 0;
  for (AgentId agent = 0; agent < monsters_.size(); ++agent) {
    due_[count] = agent;
    count += wake_ticks_[agent] <= world_.now ? 1 : 0;
  }
  // In a large match, waiting for a monster to come from memory takes longer than its thinking.
  constexpr std::size_t kAhead = 6;
  for (std::size_t index = 0; index < count; ++index) {
    const AgentId soon = due_[std::min(index + kAhead, count - 1)];
    prefetch(monsters_[soon]);
    prefetch(world_.crowd[soon]);
    think(due_[index]);
  }
}

void StateRunner::think(AgentId agent) {
  Mind mind = mind_of(agent);
  const Tick interval = rules_.notice_interval;
  const Tick next_turn = world_.now + interval - (world_.now + agent) % interval;
  wake_ticks_[agent] = next_turn;
  if (!mind.self.node().dormant && !mind.self.node().holds_target) {
    update_target(mind, world_.now >= mind.self.next_look);
  }
  mind.self.next_look = next_turn;
  run_states(mind);
  if (!mind.self.node().dormant) {
    hurt_by_touch(mind);
  }
}

}  // namespace ghould
