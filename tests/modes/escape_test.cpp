#include <nlohmann/json.hpp>

#include "tests/modes/puppet_mode.h"

namespace ghould {
namespace {

class Escape : public testing::Test {
 protected:
  static constexpr game::Point kKey{-10, 0, -10};
  static constexpr game::Point kExit{10, 0, -10};

  explicit Escape(const std::string& settings = "full_team = 2")
      : match(
            walled_yard("escape",
                        "{kind = 'pickup', at = [-10, 0, -10]}, {kind = 'exit', at = [10, 0, -10]},"
                        "{kind = 'monster', type = 'brute', at = [0, 0, 18]}",
                        "rules.modes.escape = {" + settings + "}"),
            1) {}

  nlohmann::json state() const { return nlohmann::json::parse(match.mode_output().state); }
  void pass(double seconds) { run_ticks(match, static_cast<int>(control.ticks(seconds))); }
  void begin() {
    bob = match.add_player("bob");
    pass(3.2);
    ASSERT_EQ(state()["phase"], "playing");
  }
  void fetch_key() {
    control.teleport(ann, kKey);
    hold_use(match, ann);
  }
  // Steps until there is one.
  nlohmann::json result() {
    nlohmann::json fields;
    for (int tick = 0; tick < 10 * kRigTickRate && match.mode_output().results.empty(); ++tick) {
      match.step();
    }
    for (const game::Field& field : match.mode_output().results.at(0)) {
      std::visit([&](const auto& value) { fields[field.key] = value; }, field.value);
    }
    return fields;
  }

  Match match;
  game::Match& control = match.control();
  EntityId ann = match.add_player("ann");
  EntityId bob = kNoEntity;
};

TEST_F(Escape, OnePlayerWaitsSafelyAndThenStartsAlone) {
  control.teleport(ann, {0, 0, 17});
  pass(9.9);
  EXPECT_EQ(state()["phase"], "waiting");
  EXPECT_EQ(control.find(ann)->health, 100);
  pass(0.3);
  EXPECT_EQ(state()["phase"], "starting");
  pass(3);
  EXPECT_EQ(state()["phase"], "playing");
  EXPECT_NEAR(control.find(ann)->position.z, 0, 0.01);
  control.teleport(ann, {0, 0, 17});
  pass(1);
  EXPECT_LT(control.find(ann)->health, 100);
}

TEST_F(Escape, TheExitOpensWithTheLastPickupAndTheRoundWaitsForAll) {
  begin();
  control.teleport(bob, kExit);
  pass(1);
  EXPECT_TRUE(state()["escaped"].empty());
  fetch_key();
  pass(1);
  EXPECT_EQ(state()["escaped"], nlohmann::json{bob});
  EXPECT_EQ(state()["phase"], "playing");
  control.teleport(ann, kExit);
  const nlohmann::json won = result();
  EXPECT_EQ(won["won"], true);
  EXPECT_EQ(won["escaped"], 2);
  EXPECT_EQ(won["collected"], 1);
  EXPECT_NEAR(won["seconds"].get<double>(), 2.25, 0.1);
}

TEST_F(Escape, AReviveTakesThreeUnbrokenSecondsFromCloseBy) {
  begin();
  control.hurt(bob, 100);
  control.teleport(ann, {2.5F, 0, 0});
  hold_use(match, ann, 4 * kRigTickRate);
  control.teleport(ann, {1.5F, 0, 0});
  hold_use(match, ann, 2 * kRigTickRate);
  EXPECT_EQ(state()["reviving"][0]["id"], bob);
  hold_use(match, ann, 3 * kRigTickRate - 2);
  EXPECT_EQ(control.find(bob)->health, 0);
  hold_use(match, ann, 3 * kRigTickRate + 2);
  EXPECT_EQ(control.find(bob)->health, 50);
}

TEST_F(Escape, WhenAllFallItIsLostAndStartsAgainAfresh) {
  begin();
  fetch_key();
  control.hurt(ann, 100);
  control.hurt(bob, 100);
  const nlohmann::json lost = result();
  EXPECT_EQ(lost["outcome"], "fell");
  EXPECT_EQ(lost["catches"], 2);
  pass(7.9);
  EXPECT_EQ(state()["phase"], "over");
  pass(3.5);
  EXPECT_EQ(state()["round"], 2);
  EXPECT_EQ(state()["collected"], 0);
  EXPECT_EQ(control.find(bob)->health, 100);
  EXPECT_THAT(control.all(game::Entity::Kind::thing), testing::SizeIs(2));
}

TEST_F(Escape, ItIsLostWhenTheLastWhoStandsLeaves) {
  begin();
  control.hurt(ann, 100);
  match.remove_player(bob);
  EXPECT_EQ(result()["won"], false);
}

TEST_F(Escape, ItIsAbandonedWhenAllLeave) {
  begin();
  match.remove_player(ann);
  match.remove_player(bob);
  EXPECT_EQ(result()["outcome"], "abandoned");
}

TEST(EscapeOnABareLevel, HasSomethingToDo) {
  Match match(walled_yard("escape"), 1);
  match.add_player("ann");
  run_ticks(match, 20 * kRigTickRate);
  const auto state = nlohmann::json::parse(match.mode_output().state);
  EXPECT_EQ(state["phase"], "playing");
  EXPECT_EQ(state["pickups"], 3);
}

class ShortEscape : public Escape {
 protected:
  ShortEscape() : Escape("full_team = 2, time_limit = 5, rounds = 1") {}
};

TEST_F(ShortEscape, RunsOutOfTimeAndEndsTheMatch) {
  begin();
  EXPECT_EQ(result()["outcome"], "out_of_time");
  EXPECT_FALSE(match.mode_output().has_ended);
  pass(8.1);
  EXPECT_TRUE(match.mode_output().has_ended);
}

}  // namespace
}  // namespace ghould
