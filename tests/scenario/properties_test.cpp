#include <map>

#include "server/sim/scenario_run.h"
#include "tests/scenario/play.h"
#include "tests/scenes/bestiary.h"
#include "tests/scenes/crowd_watch.h"

namespace ghould {
namespace {

// Passes everything on to a real state, and counts how many monsters are in it.
class CountedState final : public State {
 public:
  CountedState(std::shared_ptr<const State> real, std::map<EntityId, const State*>& inside)
      : real_(std::move(real)), inside_(inside) {}

  void enter(Mind& mind) const override {
    EXPECT_TRUE(inside_.emplace(mind.self.id, this).second) << "an Enter without an Exit before it";
    real_->enter(mind);
  }
  Outcome tick(Mind& mind) const override { return real_->tick(mind); }
  void exit(Mind& mind) const override {
    EXPECT_EQ(inside_[mind.self.id], this) << "an Exit without its Enter";
    inside_.erase(mind.self.id);
    real_->exit(mind);
  }

 private:
  std::shared_ptr<const State> real_;
  std::map<EntityId, const State*>& inside_;
};

class Properties : public testing::TestWithParam<std::uint64_t> {
 protected:
  Scenario counted_scenario() {
    const std::uint64_t seed = GetParam();
    const BestiaryPlan plan{
        .rooms = {.rooms_per_side = 4, .room_size = 9, .door_width = 1.2F, .seed = seed},
        .types = {"ghoul", "wanderer", "fast_wanderer", "brute", "charger", "shooter", "guard",
                  "civilian"},
        .of_each_type = 5,
        .players = 3,
        .links = 3,
        .seconds = 150,
        .tick_rate = seed % 3 == 0 ? 10 : 30};
    Scenario scenario = bestiary(plan, bestiary_level(plan));
    Rules rules = scenario.stage->rules();
    for (MonsterType& type : rules.monsters) {
      for (StateNode& node : type.states) {
        node.state = std::make_shared<CountedState>(node.state, inside);
      }
    }
    scenario.stage = std::make_shared<Stage>(scenario.stage->level(), rules);
    return scenario;
  }

  std::map<EntityId, const State*> inside;
};

// By the leaf itself, and not by the polygons that the product goes by.
bool crosses(const Door& door, Vec3 from, Vec3 to) {
  const float before = glm::dot(plan(from - door.centre), door.facing);
  const float after = glm::dot(plan(to - door.centre), door.facing);
  return before * after < 0 &&
         glm::length(plan(glm::mix(from, to, before / (before - after)) - door.centre)) <
             door.width / 2;
}

int shut_doors_crossed(const World& world, const DoorStates& earlier, const Place& from,
                       const Place& to) {
  int crossed = 0;
  if (world.nav.passage_of(from) == nullptr && world.nav.passage_of(to) == nullptr) {
    for (DoorId id = 0; const Door& door : world.nav.doors()) {
      crossed += earlier.is_shut(id) && world.doors.is_shut(id) &&
                         crosses(door, from.position, to.position)
                     ? 1
                     : 0;
      ++id;
    }
  }
  return crossed;
}

std::vector<Place> places_of(const World& world) {
  std::vector<Place> places;
  places.reserve(world.players.size() + world.crowd.size());
  for (const Player& player : world.players) {
    places.push_back(player.place);
  }
  for (AgentId agent = 0; agent < world.crowd.size(); ++agent) {
    places.push_back(world.crowd[agent].place);
  }
  return places;
}

TEST_P(Properties, HoldInAGeneratedLevelWithEveryType) {
  ScenarioRun run(counted_scenario());
  const Match& match = run.match();
  const World& world = match.world();
  const int rate = match.stage().movement().tick_rate;
  CrowdWatch watch(world.nav, world.crowd, rate, 1);
  int highest_alert = 1;
  while (!run.is_over()) {
    const std::vector<Place> before = places_of(world);
    const DoorStates doors_before = world.doors.states();
    run.step();
    watch.look(12.0F / static_cast<float>(rate));
    const std::vector<Place> after = places_of(world);
    for (std::size_t body = 0; body < before.size(); ++body) {
      ASSERT_EQ(shut_doors_crossed(world, doors_before, before[body], after[body]), 0);
    }
    ASSERT_TRUE(highest_alert < 4 || match.alert_level() == 4);
    highest_alert = std::max(highest_alert, match.alert_level());
  }
  EXPECT_EQ(watch.findings().off_mesh, 0);
  EXPECT_EQ(watch.findings().jumps, 0);
  EXPECT_EQ(watch.findings().stuck, 0);
  EXPECT_EQ(inside.size(), std::ranges::count_if(match.monsters(), &Monster::is_alive));
  // The run was eventful enough to mean something.
  EXPECT_EQ(highest_alert, 4);
  EXPECT_GT(world.doors.version(), 10);
}

INSTANTIATE_TEST_SUITE_P(Seeds, Properties, testing::Range<std::uint64_t>(1, 10));

}  // namespace
}  // namespace ghould
