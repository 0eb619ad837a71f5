#include "server/ai/conditions.h"
#include "server/content/rules_file.h"
#include "server/sim/scenario_run.h"
#include "tests/scenario/play.h"
#include "tests/scenes/allocation_count.h"
#include "tests/scenes/horde.h"

namespace ghould {
namespace {

using Calls = std::vector<std::string>;

// Notes its Enter and Exit, and is done after `ticks`.
class NotingState final : public State {
 public:
  NotingState(std::string name, Tick ticks, Calls& calls)
      : name_(std::move(name)), ticks_(ticks), calls_(calls) {}

  void enter(Mind& /*mind*/) const override { calls_.push_back("enter " + name_); }
  Outcome tick(Mind& mind) const override {
    return mind.has_come(mind.self.task.since + ticks_) ? Outcome::done : Outcome::running;
  }
  void exit(Mind& /*mind*/) const override { calls_.push_back("exit " + name_); }

 private:
  std::string name_;
  Tick ticks_;
  Calls& calls_;
};

// One monster, with id 1, that goes from "a" to "b" and back every `ticks`.
std::shared_ptr<const Stage> two_state_stage(Tick ticks, Calls& calls) {
  Rules rules = read_rules(bundled_data().rules, 30);
  const auto node = [&](const char* name, StateId next) {
    return StateNode{name,
                     std::make_shared<NotingState>(name, ticks, calls),
                     {{{{std::make_shared<Is<fact::done>>(true)}}, next}}};
  };
  rules.monsters.push_back({.name = "toy", .health = 1, .states = {node("a", 1), node("b", 0)}});
  return std::make_shared<Stage>(
      LevelBuilder().floor({0, 0}, {4, 4}).bake({}, {{.kind = MarkerKind::monster, .type = "toy"}}),
      rules);
}

void run_for(Match& match, int ticks) {
  for (int tick = 0; tick < ticks; ++tick) {
    match.step();
  }
}

TEST(StateRunner, ASwitchRunsExitThenEnterOnTheExactTick) {
  Calls calls;
  Match match(two_state_stage(7, calls), 0);
  run_for(match, 6);
  EXPECT_THAT(calls, ElementsAre("enter a"));
  run_for(match, 1);
  EXPECT_THAT(calls, ElementsAre("enter a", "exit a", "enter b"));
}

TEST(StateRunner, ExitRunsOnceOnDeathAndOnRemoval) {
  for (const bool dies_first : {true, false}) {
    Calls calls;
    Match match(two_state_stage(7, calls), 0);
    if (dies_first) {
      match.kill(1);
      match.kill(1);
      EXPECT_THAT(calls, ElementsAre("enter a", "exit a"));
    }
    match.remove_monster(1);
    run_for(match, 20);
    EXPECT_THAT(calls, ElementsAre("enter a", "exit a"));
    std::vector<EntityState> states;
    match.describe(states);
    EXPECT_THAT(states, IsEmpty());
  }
}

TEST(StateRunner, AGraphWhoseEdgesAlwaysHoldDoesNotHang) {
  Calls calls;
  Match match(two_state_stage(0, calls), 0);
  run_for(match, 3);
  EXPECT_THAT(calls.size(), AllOf(testing::Gt(2), testing::Lt(40)));
}

TEST(Match, AWarmTickDoesNotAllocate) {
  ScenarioRun run(horde({.rooms_per_side = 5, .monsters = 400, .patrol_points = 20, .players = 4}));
  for (int tick = 0; tick < 10; ++tick) {
    run.step();
  }
  const std::uint64_t before = allocation_count();
  ASSERT_GT(before, 0);
  std::size_t events = 0;
  for (int tick = 0; tick < 1500; ++tick) {
    run.step();
    events += run.events().size();
  }
  EXPECT_EQ(allocation_count(), before);
  EXPECT_GT(events, 1000);
}

TEST(Match, ASeatThatIsFilledAgainIsANewPlayerToEveryMonster) {
  Match match(horde({.rooms_per_side = 1, .monsters = 2, .patrol_points = 2}).stage, 1);
  const EntityId first = match.add_player("first");
  match.make_invulnerable(first);
  run_for(match, 600);
  const PlayerRef hunted = match.monsters()[0].pursuit.target;
  ASSERT_TRUE(hunted);
  const EntityId other = match.add_player("other");
  match.remove_player(first);
  const EntityId second = match.add_player("second");
  EXPECT_EQ(match.world().players[hunted.seat].id, second);
  EXPECT_EQ(match.world().find(hunted), nullptr);

  std::vector<EntityState> states;
  match.describe(states);
  ASSERT_EQ(states.size(), 4);
  EXPECT_EQ(states[2].id, other);
  EXPECT_EQ(states[3].id, second);
}

}  // namespace
}  // namespace ghould
