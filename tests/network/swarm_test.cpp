// Real bots against a real host, over loopback, on a clock that the test turns.

#include "client_stub/bots/swarm.h"

#include <gmock/gmock.h>

#include "server/content/load_stage.h"
#include "server/world/cue.h"
#include "tests/network/rig.h"
#include "tests/support/process.h"

namespace ghould {
namespace {

using brain::Style;

struct Skirmish {
  Skirmish(const std::shared_ptr<const Stage>& stage, int count, std::optional<Style> style = {},
           std::uint64_t seed = 1)
      : rig(stage, {.seed = seed}),
        swarm({.address = rig.address().text(),
               .bots = count,
               .seed = seed,
               .style = style,
               .clock = rig.clock()}) {
    rig.on_each_tick([this] {
      swarm.update();
      if (!rig.host.rooms().all().empty() && rig.first_match().tick() != last_tick) {
        last_tick = rig.first_match().tick();
        std::ranges::copy(rig.first_match().events(), std::back_inserter(events));
      }
    });
  }

  const bots::Report& play(int seconds) {
    rig.run(seconds * kRigTickRate);
    return swarm.report();
  }

  auto times_heard(Cue cue) const {
    return std::ranges::count_if(events, [cue](const Event& event) {
      return event.kind == EventKind::cue && event.value == static_cast<CueId>(cue);
    });
  }

  Rig rig;
  bots::Swarm swarm;
  Tick last_tick = 0;
  std::vector<Event> events;  // of the first match
};

std::shared_ptr<const Stage> hall_with(const std::string& markers, bool is_divided = false) {
  LevelBuilder hall;
  hall.floor({-8, -8}, {8, 8});
  if (is_divided) {
    hall.box({1.9, 0, -8}, {2.1, 3, -0.8}).box({1.9, 0, 0.8}, {2.1, 3, 8});
  }
  return stage_of(hall, "marker = [{kind = 'player_spawn', at = [-4, 0, 0]}, " + markers + "]");
}

TEST(Swarm, FightersKillMovingMonstersAndNoBystander) {
  Skirmish skirmish(yard_with({monsters_of("wanderer", 6), monsters_of("civilian", 6)}), 3,
                    Style::fight);
  EXPECT_EQ(skirmish.play(90).kills, 6U);
  for (const Monster& monster : skirmish.rig.first_match().monsters()) {
    const Catalog::Type& type =
        skirmish.rig.first_match().stage().catalog().types[monster.type->id];
    EXPECT_EQ(monster.health, type.role == Role::bystander ? type.max_health : 0) << type.name;
  }
}

TEST(Swarm, AFighterHoldsItsFireUntilItHasOpenedTheDoor) {
  Skirmish skirmish(hall_with("{kind = 'door', at = [2, 0, 0], facing = 90}, {kind = 'monster', "
                              "type = 'ghoul', at = [6, 0, 0], facing = 90}",
                              true),
                    1, Style::fight);
  ASSERT_TRUE(skirmish.rig.run_until([&] { return skirmish.times_heard(Cue::shot) > 0; }, 60));
  EXPECT_EQ(skirmish.times_heard(Cue::door_opens), 1);
}

TEST(Swarm, ASneakStrikesAGuardFromBehindUnnoticed) {
  Skirmish skirmish(hall_with("{kind = 'monster', type = 'guard', at = [3, 0, 0], facing = 90}"), 1,
                    Style::sneak);
  const bots::Report& report = skirmish.play(10);
  EXPECT_EQ(report.kills, 1U);
  EXPECT_EQ(report.highest_alert, 1);
  EXPECT_EQ(skirmish.times_heard(Cue::strike), 1);
}

TEST(Swarm, ASneakCrouchesAndTossesADecoyAtAMonsterThatFacesIt) {
  Skirmish skirmish(hall_with("{kind = 'monster', type = 'guard', at = [3, 0, 0], facing = 270}"),
                    1, Style::sneak);
  skirmish.play(1);
  EXPECT_EQ(skirmish.times_heard(Cue::toss), 1);
  EXPECT_EQ(skirmish.rig.first_match().world().players.at(0).input.gait, Gait::crouch);
}

TEST(Swarm, ARoamerLeavesADoorOpenAndASneakShutsIt) {
  const auto stage = hall_with("{kind = 'door', at = [2, 0, 0], facing = 90}", true);
  Skirmish roamer(stage, 1, Style::roam);
  EXPECT_EQ(roamer.play(90).doors_worked, 1U);
  Skirmish sneak(stage, 1, Style::sneak);
  const bots::Report& report = sneak.play(90);
  EXPECT_GE(sneak.times_heard(Cue::door_shuts), 3);
  EXPECT_LE(sneak.times_heard(Cue::door_opens), sneak.times_heard(Cue::door_shuts) + 1);
  EXPECT_EQ(report.doors_worked,
            sneak.times_heard(Cue::door_opens) + sneak.times_heard(Cue::door_shuts));
  EXPECT_EQ(report.prediction_error_m.percentile(100), 0);
}

TEST(Swarm, ByDefaultBotsLeaveHalfOfTheMonstersAlive) {
  Skirmish skirmish(yard_with({monsters_of("wanderer", 7)}), 4);
  const bots::Report& report = skirmish.play(180);
  EXPECT_EQ(report.kills, 3U);
  EXPECT_GT(report.hits_taken, 0U);
}

TEST(Swarm, ByDefaultEvenOneBotSoonGetsHitByALoneGhoulThatLooksAway) {
  const auto stage = yard_with({monsters_of("ghoul", 1, Vec3(25, 0, 25))});
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    Skirmish skirmish(stage, 1, std::nullopt, seed);
    const bots::Report& report = skirmish.play(10);
    EXPECT_GT(report.hits_taken, 0U);
    EXPECT_EQ(report.hits_dealt, 0U);
  }
}

// A swarm in an empty yard.
struct Load {
  explicit Load(const bots::SwarmOptions& options, const HostSettings& settings = {})
      : rig(yard_with(), settings), swarm(aimed_at_rig(options)) {
    rig.on_each_tick([this] { swarm.update(); });
  }

  bots::SwarmOptions aimed_at_rig(bots::SwarmOptions options) const {
    options.address = rig.address().text();
    options.clock = rig.clock();
    return options;
  }

  Rig rig;
  bots::Swarm swarm;
};

TEST(Swarm, RampsUpEvenlyAndThenPlaysForItsSeconds) {
  Load load({.bots = 10, .seconds = 3, .ramp_seconds = 10});
  load.rig.run(kRigTickRate * 9 / 2);
  EXPECT_EQ(load.rig.host.vitals().players, 5U);
  load.rig.run(kRigTickRate * 7);
  EXPECT_EQ(load.swarm.count(client::Status::playing), 10);
  EXPECT_FALSE(load.swarm.is_done());
  load.rig.run(kRigTickRate * 3 / 2);
  EXPECT_TRUE(load.swarm.is_done());
}

TEST(Swarm, ChurnCountsEachJoinAndNoLeaverAsDropped) {
  Load load({.bots = 8, .seconds = 20, .churn_seconds = 2, .vanish_percent = 25});
  ASSERT_TRUE(load.rig.run_until([&] { return load.swarm.is_done(); }, 25));
  const bots::Report report = load.swarm.finish();
  EXPECT_THAT(report.connected, testing::AllOf(testing::Gt(60), testing::Lt(100)));
  EXPECT_THAT(report.vanished, testing::AllOf(testing::Gt(8), testing::Lt(32)));
  EXPECT_EQ(report.dropped + report.refused, 0);
  EXPECT_NEAR(report.intake.snapshots_per_second(), kRigTickRate, 1);
  EXPECT_NEAR(report.bot_snapshots_per_second.percentile(0), kRigTickRate, 2);

  const Vitals& vitals = load.rig.host.vitals();
  load.rig.run(15 * kRigTickRate);
  EXPECT_EQ(vitals.players, 0U);
  EXPECT_EQ(vitals.disconnects.at("timed_out"), report.vanished);
}

TEST(Swarm, WithChurnARefusedBotIsReplacedAfterAPause) {
  Load load({.bots = 3, .churn_seconds = 1000}, {.max_players = 2});
  load.rig.run(10 * kRigTickRate);
  const bots::Report report = load.swarm.finish();
  EXPECT_EQ(report.connected, 2);
  EXPECT_THAT(report.refused, testing::AllOf(testing::Gt(5), testing::Le(10)));
  EXPECT_THAT(report.refusals,
              testing::ElementsAre(testing::Pair(testing::HasSubstr("full"), report.refused)));
}

TEST(Swarm, FillsANamedMatchOrSplitsIntoSeveral) {
  Load one({.bots = 6, .match = "cellar"});
  one.rig.run(kRigTickRate);
  EXPECT_EQ(one.rig.host.vitals().matches, 1U);
  EXPECT_EQ(one.swarm.report().refused, 2);
  Load several({.bots = 6, .match_size = 2});
  several.rig.run(kRigTickRate);
  EXPECT_EQ(several.rig.host.vitals().matches, 3U);
  EXPECT_EQ(several.swarm.report().connected, 6);
}

TEST(Swarm, AsksForItsLevel) {
  Load load({.bots = 1, .level = "nowhere"});
  ASSERT_TRUE(load.rig.run_until([&] { return load.swarm.is_done(); }));
  EXPECT_EQ(load.rig.host.vitals().refusals.at("unknown_level"), 1U);
}

TEST(Pace, WarnsOnlyWhenLateRoundsTakeUpMuchOfTheRun) {
  bots::Pace pace;
  for (int round = 0; round < 1000; ++round) {
    pace.add_round(std::chrono::milliseconds(round == 0 ? 200 : 10));
  }
  EXPECT_EQ(bots::lag_warning(pace), std::nullopt);
  pace.add_round(std::chrono::seconds(1));
  EXPECT_THAT(bots::lag_warning(pace), testing::Optional(testing::HasSubstr("11% of the run")));
}

// Gives the alert levels that the match went through, and its hash on reaching the last.
std::pair<std::vector<std::uint32_t>, std::uint64_t> raid(const std::shared_ptr<const Stage>& stage,
                                                          std::uint64_t seed) {
  Skirmish skirmish(stage, 4, std::nullopt, seed);
  const bots::Report& report = skirmish.play(1);
  EXPECT_EQ(report.highest_alert, 1);
  EXPECT_TRUE(skirmish.rig.run_until([&] { return report.highest_alert == 4; }, 300));
  EXPECT_GT(report.kills, 0U);
  std::vector<std::uint32_t> levels;
  for (const Event& event : skirmish.events) {
    if (event.kind == EventKind::alert) {
      levels.push_back(event.value);
    }
  }
  testing::Test::RecordProperty(fmt::format("ticks_with_seed_{}", seed),
                                static_cast<int>(skirmish.last_tick));
  return {levels, skirmish.rig.first_match().hash()};
}

TEST(Swarm, ByDefaultBotsTakeTheCompoundFromAlert1ToAlert4TheSameWayEachTime) {
  const auto bake = program_path("ghould").parent_path() / "../share/ghould/levels/compound.ghl";
  const auto stage = load_stage(load_level(bake), kRigTickRate);
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    const auto outcome = raid(stage, seed);
    ASSERT_THAT(outcome.first, testing::Contains(4U));
    EXPECT_EQ(raid(stage, seed), outcome);
  }
}

}  // namespace
}  // namespace ghould
