#include <cmath>

#include "protocol/error.h"
#include "tests/modes/puppet_mode.h"
#include "tests/support/error_from.h"

namespace ghould {
namespace {

using game::Entity;
using testing::ElementsAre;
using testing::HasSubstr;

class Control : public testing::Test {
 protected:
  void SetUp() override { match.step(); }
  std::vector<std::string> told() { return std::exchange(strings().told, {}); }

  Match match{walled_yard("puppet"), 1};
  game::Match& control = match.control();
  EntityId ann = match.add_player("ann");
  EntityId gate = control.all(Entity::Kind::door).at(0);
};

TEST_F(Control, AModeIsToldOfAllInOrder) {
  const EntityId bob = match.add_player("bob");
  match.remove_player(match.add_player("fleeting"));
  control.spawn_thing("pickup", {1, 0, 0}, "key");
  hold_use(match, ann, 3);
  control.teleport(ann, {0, 0, 4.2F});
  hold_use(match, ann);
  control.hurt(bob, 500, ann);
  match.step();
  match.remove_player(bob);
  match.step();
  EXPECT_THAT(told(), ElementsAre("start", "join ann", "join bob", "ann uses key", "ann uses gate",
                                  "ann hits bob for 500", "ann kills bob", "leave"));
}

TEST_F(Control, AThingBehindAWallOrTooFarIsNotUsed) {
  told();
  control.spawn_thing("pickup", {5, 0, 5.4F});
  control.spawn_thing("pickup", {5, 0, 2.5F});
  control.teleport(ann, {5, 0, 4.4F});
  hold_use(match, ann);
  EXPECT_THAT(told(), ElementsAre("ann uses nobody"));
}

TEST_F(Control, NobodyComesBackUnlessTheModeSaysSo) {
  control.teleport(ann, {3, 0, -3});
  control.hurt(ann, 100);
  run_ticks(match, 20 * kRigTickRate);
  EXPECT_EQ(control.find(ann)->health, 0);
  control.revive(ann, 0.25);
  EXPECT_EQ(control.find(ann)->health, 25);
  EXPECT_NEAR(control.find(ann)->position.x, 3, 0.01);
  control.respawn(ann);
  EXPECT_EQ(control.find(ann)->health, 100);
  EXPECT_NEAR(control.find(ann)->position.x, 0, 0.01);
}

TEST_F(Control, ASpawnedMonsterHuntsAllButTheSafe) {
  control.set_safe(ann, true);
  const EntityId ghoul = control.spawn_monster("ghoul", {0, 0, -10});
  run_ticks(match, 3 * kRigTickRate);
  EXPECT_EQ(control.find(ghoul)->state, "patrol");
  control.set_safe(ann, false);
  run_ticks(match, 5);
  EXPECT_EQ(control.find(ghoul)->state, "chase");
  control.remove(ghoul);
  run_ticks(match, 5 * kRigTickRate);
  EXPECT_FALSE(control.find(ghoul));
  EXPECT_EQ(control.find(ann)->health, 100);
}

TEST_F(Control, ANoiseSendsAGuardAndNobodyMissesOneWhoIsRemoved) {
  control.set_safe(ann, true);
  const EntityId guard = control.spawn_monster("guard", {10, 0, -10});
  told();
  control.make_noise({0, 0, -10}, 20);
  run_ticks(match, kRigTickRate);
  EXPECT_THAT(told(), ElementsAre("alert 2"));
  control.remove(guard);
  run_ticks(match, 90 * kRigTickRate);
  EXPECT_THAT(told(), ElementsAre("alert 1"));
}

TEST_F(Control, ARemovedBodyIsNotFoundAndLeavesNoSlotBehind) {
  control.set_safe(ann, true);
  control.spawn_monster("guard", {10, 0, -10});
  for (int wave = 0; wave < 50; ++wave) {
    const EntityId victim = control.spawn_monster("civilian", {10, 0, -5});
    control.hurt(victim, 1000);
    control.remove(victim);
    run_ticks(match, 10);
  }
  EXPECT_EQ(control.alert_level(), 1);
  EXPECT_EQ(match.monsters().size(), 2U);
}

TEST_F(Control, DoorsSightAndPathsAgree) {
  EXPECT_FALSE(control.can_see({0, 1, 0}, {0, 1, 10}));
  control.set_door(gate, true);
  control.set_door(gate, true);
  EXPECT_EQ(control.find(gate)->state, "open");
  EXPECT_TRUE(control.can_see({0, 1, 0}, {0, 1, 10}));
  const std::vector<game::Point> way = control.path({10, 0, 0}, {10, 0, 10});
  ASSERT_GT(way.size(), 2U);
  EXPECT_LT(way[1].x, 1);
  EXPECT_THAT(control.path({10, 0, 0}, {100, 0, 0}), testing::IsEmpty());
}

TEST_F(Control, SpeedIsMultiplied) {
  control.set_speed(ann, 2);
  for (int tick = 0; tick < kRigTickRate; ++tick) {
    match.set_input(ann, {.move_x = 32767});
    match.step();
  }
  EXPECT_NEAR(control.find(ann)->position.x, 6, 0.01);
}

TEST(ControlOfALevel, AResetPutsBackMonstersDoorsAndAlert) {
  Match match(walled_yard("puppet",
                          "{kind = 'monster', type = 'guard', name = 'a', at = [9, 0, -9]},"
                          "{kind = 'monster', type = 'guard', name = 'b', at = [9, 0, -4]}"),
              1);
  game::Match& control = match.control();
  const EntityId gate = control.all(Entity::Kind::door).at(0);
  control.hurt(control.all(Entity::Kind::monster).at(1), 1000);
  control.set_door(gate, true);
  control.spawn_thing("exit", {});
  run_ticks(match, 5 * kRigTickRate);
  ASSERT_EQ(control.alert_level(), 4);

  control.reset_level();
  run_ticks(match, 60 * kRigTickRate);
  EXPECT_EQ(strings().told.back(), "alert 1");
  EXPECT_EQ(control.find(gate)->state, "shut");
  EXPECT_THAT(control.all(Entity::Kind::thing), testing::IsEmpty());
  ASSERT_THAT(control.all(Entity::Kind::monster), testing::SizeIs(2));
  EXPECT_GT(control.find(control.all(Entity::Kind::monster)[1])->health, 0);
}

TEST_F(Control, CallsForThoseWhoAreGoneDoNothing) {
  const EntityId ghoul = control.spawn_monster("ghoul", {9, 0, -9});
  control.remove(ghoul);
  control.kick(ann);
  control.kick(ann);
  control.respawn(ann);
  control.send(ann, "too late");
  control.hurt(ghoul, 1, ann);
  match.step();
  EXPECT_THAT(match.mode_output().messages, testing::IsEmpty());
  EXPECT_THAT(told(), ElementsAre("start", "join ann", "leave"));
}

TEST_F(Control, WhatIsPostedBetweenStepsGoesOutWithTheNext) {
  control.broadcast("hello");
  control.report({{"won", true}});
  match.step();
  EXPECT_THAT(match.mode_output().messages, testing::SizeIs(1));
  EXPECT_THAT(match.mode_output().results, testing::SizeIs(1));
  match.step();
  EXPECT_THAT(match.mode_output().messages, testing::IsEmpty());
}

TEST_F(Control, ItCanHurtTheSafe) {
  control.set_safe(ann, true);
  control.hurt(ann, 30);
  EXPECT_EQ(control.find(ann)->health, 70);
}

TEST_F(Control, ACallThatMakesNoSenseSaysWhy) {
  EXPECT_THAT(error_from([&] { control.spawn_monster("gohul", {}); }), HasSubstr("'ghoul'"));
  EXPECT_THAT(error_from([&] {
                control.spawn_monster("ghoul", {90, 0, 0});
              }),
              HasSubstr("no walkable floor"));
  EXPECT_THAT(error_from([&] { control.spawn_thing("ghoul", {}); }), HasSubstr("add_thing_type"));
  EXPECT_THAT(error_from([&] { control.teleport(ann, {NAN, 0, 0}); }), HasSubstr("not a point"));
  EXPECT_THAT(error_from([&] { control.set_speed(ann, 5); }), HasSubstr("from 0 to 4"));
  EXPECT_THAT(error_from([&] { control.kick(gate); }), HasSubstr("not a player"));
  EXPECT_THAT(error_from([&] { control.set_door(ann, true); }), HasSubstr("not a door"));
  EXPECT_THAT(error_from([&] { control.remove(ann); }), HasSubstr("neither"));
  EXPECT_THAT(error_from([&] { control.broadcast(std::string(401, 'x')); }),
              HasSubstr("400 bytes"));
  EXPECT_THAT(error_from([&] { control.share_state(std::string(4097, 'x')); }),
              HasSubstr("4096 bytes"));
}

TEST(ModeSettings, SlipsAreNamedWithTheirLine) {
  EXPECT_THAT(error_from([] { walled_yard("escpae"); }),
              HasSubstr("level.toml:2: this program has no mode 'escpae'"));
  EXPECT_THAT(error_from([] { walled_yard("survival", "", "rules.modes.escape.revive_take = 1"); }),
              testing::AllOf(HasSubstr("level.toml:3"), HasSubstr("'revive_takes'")));
  EXPECT_THAT(error_from([] { game::add_mode<PuppetMode>("escape"); }), HasSubstr("already"));
}

}  // namespace
}  // namespace ghould
