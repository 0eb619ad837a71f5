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
  mind.self.errand = {.since = mind.now()};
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
    const Edge* edge = switches < kMostSwitches ? edge_to_take(mind, outcome) : nullptr;
    if (edge == nullptr) {
      return;
    }
    state.exit(mind);
    enter(mind, edge->to);
  }
}

}  // namespace

void StateRunner::spawn(Monster monster) {
  const AgentId agent = world_.crowd.add(monster.home, monster.home_facing, monster.type->radius);
  monster.health = monster.type->health;
  monsters_.push_back(std::move(monster));
  due_.emplace_back();
  wake_ticks_.push_back(world_.now);
  Mind mind = mind_of(agent);
  world_.emit(EventKind::spawn, mind.self.id, mind.self.type->id);
  enter(mind, mind.self.type->first_state);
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

void StateRunner::kill(AgentId agent) {
  Monster& monster = monsters_[agent];
  if (monster.is_alive() && !monster.node().invulnerable) {
    stop(agent);
    monster.animation = {rules_.dead_clip, world_.now};
    world_.emit(EventKind::death, monster.id);
  }
}

void StateRunner::remove(AgentId agent) {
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
  if (!mind.self.node().dormant) {
    update_target(mind);
  }
  mind.self.next_look = next_turn;
  run_states(mind);
  if (!mind.self.node().dormant) {
    hurt_by_touch(mind);
  }
}

}  // namespace ghould
