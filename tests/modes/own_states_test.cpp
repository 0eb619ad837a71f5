#include <mutex>

#include "tests/modes/puppet_mode.h"
#include "tests/support/error_from.h"

namespace ghould {
namespace {

// Goes after its target, bites a number of times, and is done.
class Nibble final : public game::State {
 public:
  explicit Nibble(const game::Settings& settings) : bites_(settings.integer("bites", 1, 9)) {}

  bool tick(game::Monster& monster) const override {
    monster.chase(4);
    monster.memory()[0] += monster.hit(1, 1.5F) ? 1.0F : 0.0F;
    return monster.memory()[0] >= static_cast<float>(bites_);
  }

 private:
  int bites_;
};

class GoHome final : public game::State {
 public:
  void enter(game::Monster& monster) const override { monster.go_to(monster.home(), 5); }
  bool tick(game::Monster& monster) const override { return monster.is_standing(); }
};

class HealthBelow final : public game::Condition {
 public:
  explicit HealthBelow(const game::Settings& settings)
      : share_(settings.number("health_below", 0, 1)) {}

  bool holds(const game::Monster& monster) const override {
    return monster.health_share() < share_;
  }

 private:
  double share_;
};

std::shared_ptr<const Stage> rat_yard(const std::string& bites) {
  static std::once_flag added;
  std::call_once(added, [] {
    game::add_state_kind<Nibble>("nibble");
    game::add_state_kind<GoHome>("go_home");
    game::add_condition<HealthBelow>("health_below");
  });
  return walled_yard("puppet", "{kind = 'monster', type = 'rat', at = [0, 0, -8]}", "",
                     {{"rat", R"(
    health = 10
    eye_height = 0.3
    first_state = "lurk"
    circles = { engage = 20 }
    clips.idle = { length = 1, loop = true }
    states.lurk = { kind = "wait", clip = "idle", next.bite = { health_below = 0.5 } }
    states.home = { kind = "go_home", clip = "idle" }
    states.bite = { kind = "nibble", clip = "idle", next.home = { done = true }, )" +
                                  bites + "}"}});
}

TEST(OwnStates, RunFromAMonsterFile) {
  Match match(rat_yard("bites = 3"), 1);
  game::Match& control = match.control();
  const EntityId ann = match.add_player("ann");
  const EntityId rat = control.all(game::Entity::Kind::monster).at(0);
  control.hurt(rat, 5);
  run_ticks(match, kRigTickRate);
  EXPECT_EQ(control.find(rat)->state, "lurk");
  control.hurt(rat, 1);
  run_ticks(match, 6 * kRigTickRate);
  EXPECT_EQ(control.find(ann)->health, 97);
  EXPECT_EQ(control.find(rat)->state, "home");
  EXPECT_NEAR(control.find(rat)->position.z, -8, 0.01);
}

TEST(OwnStates, HaveTheirSettingsChecked) {
  EXPECT_THAT(error_from([] { rat_yard("bites = 10"); }), testing::HasSubstr("rat.toml:9"));
  EXPECT_THAT(error_from([] { rat_yard("bites = 2, bytes = 2"); }), testing::HasSubstr("'bytes'"));
}

}  // namespace
}  // namespace ghould
