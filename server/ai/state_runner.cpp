#include "server/ai/state_runner.h"

#include <limits>
#include <utility>

#include "server/ai/senses.h"
#include "server/ai/testimony.h"
#include "server/world/prefetch.h"

namespace ghould {
namespace {

constexpr Tick kNever = std::numeric_limits<Tick>::max();

void enter(Mind& mind, StateId state, EdgeCode by = kNoEdge) {
  mind.self.state = state;
  mind.self.task = {.since = mind.now()};
  mind.world.emit(EventKind::state, mind.self.id, state, by);
  mind.self.node().state->enter(mind);
}

void testify(const Mind& mind, const Edge& edge, std::size_t clauses_met) {
  Testimony::Rule rule{mind.self.type->states[edge.to].name, edge.origin};
  for (const Clause& clause : edge.clauses) {
    rule.clauses.push_back(clause.words);
  }
  if (clauses_met < edge.clauses.size()) {
    rule.unmet = clauses_met;
    mind.testimony->untaken.push_back(std::move(rule));
  } else {
    mind.testimony->last_switch = {mind.now(), mind.self.node().name, std::move(rule)};
    mind.testimony->untaken.clear();
  }
}

const Edge* edge_to_take(Mind& mind, State::Outcome outcome) {
  for (const Edge& edge : mind.self.node().edges) {
    const auto unmet = std::ranges::find_if(edge.clauses, [&](const Clause& clause) {
      return !clause.condition->holds(mind, outcome);
    });
    if (mind.testimony != nullptr) {
      testify(mind, edge, unmet - edge.clauses.begin());
    }
    if (unmet == edge.clauses.end()) {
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
    enter(mind, edge->to, code_of(mind.self.state, edge - mind.self.node().edges.data()));
  }
}

}  // namespace

AgentId StateRunner::spawn(Monster monster) {
  // A vacated slot waits until no event can still name its last monster.
  constexpr Tick kCoolingOff = 2;
  auto agent = static_cast<AgentId>(monsters_.size());
  if (!vacated_.empty() && vacated_.front().second + kCoolingOff < world_.now) {
    agent = vacated_.front().first;
    vacated_.pop_front();
  } else {
    monsters_.emplace_back();
    wake_ticks_.emplace_back();
    due_.emplace_back();
    new_bodies_.reserve(monsters_.capacity());
  }
  const MonsterType& type = *monster.type;
  world_.crowd.put(agent, monster.home, monster.home_facing, type.build());
  note_type(type);
  monster.health = type.health;
  monsters_[agent] = std::move(monster);
  wake(agent);
  Mind mind = mind_of(agent);
  world_.emit(EventKind::spawn, mind.self.id, type.id);
  enter(mind, type.first_state);
  return agent;
}

void StateRunner::note_type(const MonsterType& type) {
  keenest_ears_ = std::max(keenest_ears_, type.ears ? type.ears->keenness : 0);
  widest_radius_ = std::max(widest_radius_, type.radius);
}

void StateRunner::change_type(AgentId agent, const MonsterType& next) {
  Mind mind = mind_of(agent);
  Monster& monster = mind.self;
  const MonsterType& earlier = *monster.type;
  const State& old_state = *monster.node().state;
  const auto namesake = std::ranges::find(next.states, monster.node().name, &StateNode::name);
  const bool has_namesake = namesake != next.states.end();
  const auto state =
      has_namesake ? static_cast<StateId>(namesake - next.states.begin()) : next.first_state;
  const State& new_state = *next.states[state].state;
  const bool changes_body = next.radius != earlier.radius || next.headroom != earlier.headroom ||
                            next.opens_doors != earlier.opens_doors;
  const bool carries_on = has_namesake && old_state.kind() == new_state.kind() && !changes_body;
  if (monster.is_alive() && !carries_on) {
    old_state.exit(mind);
  }
  monster.type = &next;
  monster.state = state;
  if (!monster.is_alive()) {
    return;
  }
  note_type(next);
  monster.health =
      static_cast<std::uint16_t>(std::max(1U, 1U * monster.health * next.health / earlier.health));
  if (changes_body) {
    world_.crowd.put(agent, mind.footing(), mind.body().facing, next.build());
  }
  if (carries_on) {
    new_state.take_over(mind);
  } else {
    enter(mind, state);
  }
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

void StateRunner::hurt(AgentId agent, EntityId attacker_id, PlayerRef attacker,
                       std::uint16_t damage) {
  Mind mind = mind_of(agent);
  if (!mind.self.is_alive() || mind.self.node().invulnerable) {
    return;
  }
  world_.emit(EventKind::damage, attacker_id, damage, mind.self.id);
  if (damage >= mind.self.health) {
    kill(agent, attacker_id);
    return;
  }
  mind.self.health -= damage;
  if (const Player* player = world_.find(attacker)) {
    mind.self.clue = {player->footing, world_.now, Clue::Source::blow};
  }
  notice(mind, attacker, TargetChange::Cause::hurt);
  wake(agent);
}

void StateRunner::kill(AgentId agent, EntityId killer) {
  Monster& monster = monsters_[agent];
  if (monster.is_alive() && !monster.node().invulnerable) {
    stop(agent);
    monster.animation = {rules_.dead_clip, world_.now};
    new_bodies_.push_back(agent);
    world_.emit(EventKind::death, monster.id, 0, killer);
  }
}

void StateRunner::remove(AgentId agent) {
  vacated_.emplace_back(agent, world_.now);
  if (!monsters_[agent].is_alive()) {
    std::erase(new_bodies_, agent);
  }
  stop(agent);
  witness_ = agent == witness_ ? std::nullopt : witness_;
  world_.emit(EventKind::leave, std::exchange(monsters_[agent].id, kNoEntity));
}

void StateRunner::think() {
  std::size_t count = 0;
  for (AgentId agent = 0; agent < monsters_.size(); ++agent) {
    due_[count] = agent;
    count += wake_ticks_[agent] <= world_.now ? 1 : 0;
  }
  // In a large match, waiting for a monster to come from memory takes longer than its thinking.
  constexpr std::size_t kAhead = 8;
  for (std::size_t index = 0; index < count; ++index) {
    const AgentId soon = due_[std::min(index + kAhead, count - 1)];
    prefetch(monsters_[soon], Monster::kBytesMostRead);
    prefetch(world_.crowd.squads()[soon / Squad::kSize], offsetof(Squad, beacon_version));
    const AgentId sooner = due_[std::min(index + kAhead / 2, count - 1)];
    prefetch(world_.rays.panels()[monsters_[sooner].cover.front()]);
    think(due_[index]);
  }
}

void StateRunner::think(AgentId agent) {
  Mind mind = mind_of(agent);
  const Tick interval = rules_.notice_interval;
  const Tick next_turn = world_.now + interval - (world_.now + agent) % interval;
  wake_ticks_[agent] = next_turn;
  if (mind.testimony != nullptr) {
    mind.testimony->last_thought = world_.now;
    mind.testimony->untaken.clear();
  }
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
