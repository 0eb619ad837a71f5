#include "tests/scenario/play.h"

namespace ghould {
namespace {

// Nobody can see into this cell, or walk there.
LevelBuilder yard_with_hideout() {
  return yard().floor({100, 0}, {104, 4});
}

std::string hides_at(double t) {
  return step(t, "place", {102, 0, 2});
}

std::string sentry(const std::string& more = {}) {
  return monster("guard", "g", {}, more);
}

TEST(Alert, ANoiseRaisesItToTwoAndAReportOfNothingLowersIt) {
  const Play play(
      yard_with_hideout(),
      lasting(20) + sentry() + player("p", {0, 0, -9}, doing(1, "noise = 12") + hides_at(1.05)));
  EXPECT_THAT(play.alert_levels(), ElementsAre(2, 1));
  EXPECT_THAT(play.details("", EventKind::alert), ElementsAre("noise", "nothing_found"));
  EXPECT_THAT(play.calls("g", "nothing_found"), ElementsAre(play.alerts().at(1).t));
  EXPECT_NEAR(play.alerts().at(1).t, 1 + 3 + 5 + 1.5, 0.4);
}

TEST(Alert, StaysAtTwoWhileAnotherCheckIsOpen) {
  const Play play(yard_with_hideout(),
                  lasting(30) + sentry() + monster("guard", "h", {2, 0, 0}) +
                      player("p", {0, 0, -5}, doing(1, "noise = 12") + hides_at(1.05)) +
                      player("q", {20, 0, -20}, doing(2, "noise = 40") + hides_at(2.05)));
  EXPECT_THAT(play.alert_levels(), ElementsAre(2, 1));
  EXPECT_GT(play.alerts().at(1).t, play.calls("g", "nothing_found").at(0) + 5);
  EXPECT_EQ(play.alerts().at(1).t, play.calls("h", "nothing_found").at(0));
}

TEST(Alert, FallsFromTwoAfterSixtyQuietSeconds) {
  const Play play(
      yard_with_hideout(),
      lasting(
          65,
          "rules.headquarters.errand_allowance = 200\nmonsters.guard.states.search.seconds = 100") +
          sentry() + player("p", {0, 0, -9}, doing(1, "noise = 12") + hides_at(1.05)));
  EXPECT_THAT(play.alert_levels(), ElementsAre(2, 1));
  EXPECT_THAT(play.alerts().at(1).t, soon_after(61, 0.2));
}

TEST(Alert, GoesFromTwoToThreeOnFindingThePlayerOrADoorLeftOpen) {
  const Play found(yard(), lasting(6) + sentry() + player("p", {0, 0, -9}, doing(1, "noise = 12")));
  EXPECT_THAT(found.details("", EventKind::alert), ElementsAre("noise", "sighting"));
  const auto causes = [](const std::string& steps) {
    return Play(divided_yard().floor({100, 0}, {104, 4}),
                lasting(15) + sentry("facing = 180") + marker("door", "door", {0, 0, 5}) +
                    player("p", {0.8, 0, 6}, doing(1, "use = true") + steps + hides_at(1.2)))
        .details("", EventKind::alert);
  };
  EXPECT_THAT(causes(""), ElementsAre("noise", "suspicious"));
  EXPECT_THAT(causes(doing(1.1, "use = true")), ElementsAre("noise", "nothing_found"));
}

TEST(Alert, AnAlarmSkipsToThreeAndBringsAGuardOrElseATeam) {
  const std::string alarm = marker("alarm", "bell", {-20, 0, -20}) +
                            marker("reinforcement", "gate", {30, 0, 30}) +
                            player("p", {-20, 0, -19}, doing(1, "use = true") + hides_at(1.1));
  const Play guarded(yard_with_hideout(), lasting(12) + sentry() + alarm);
  EXPECT_THAT(guarded.alert_levels(), ElementsAre(3));
  EXPECT_EQ(guarded.alerts().at(0).detail, "alarm");
  EXPECT_LT(guarded.gap("g", "bell", 11), 4);
  EXPECT_FALSE(guarded.has("reinforcement_1"));
  EXPECT_LT(Play(yard_with_hideout(), lasting(27) + alarm).gap("reinforcement_1", "bell", 27), 6);
}

TEST(Alert, ATripwireAlarmSoundsWhenAPlayerComesNear) {
  const Play play(yard(), lasting(5) + marker("alarm", "wire", {}, "radius = 2") +
                              player("p", {0, 0, 8}, step(0, "walk_to", {})));
  EXPECT_THAT(play.times("wire", EventKind::cue, "alarm"), ElementsAre(soon_after(2, 0.15)));
}

TEST(Alert, AtThreeSensesSharpenAndPatrolsMoveNearTheDisturbance) {
  const std::string beat = patrol_point("a", {25, 0, 25}) + patrol_point("b", {20, 0, 25});
  const std::string alarm = marker("alarm", "bell", {-20, 0, -20}) +
                            player("p", {-20, 0, -19}, doing(1, "use = true") + hides_at(1.1));
  const Play moved(yard_with_hideout(),
                   lasting(90) + monster("guard", "g", {25, 0, 20}) + beat + alarm);
  EXPECT_EQ(moved.states("g").back(), "redeployed");
  EXPECT_LT(moved.gap("g", "bell", 90), 12.5);

  const Play keen(yard_with_hideout(), lasting(3, "rules.headquarters.backup_size = 0") + sentry() +
                                           monster("guard", "runner", {-15, 0, -20}) + alarm +
                                           player("q", {0, 0, 21}));
  EXPECT_THAT(keen.entered("g", "chase"), soon_after(1, 0.2));
}

TEST(Alert, FallsFromThreeOneStepAfter180QuietSecondsAndTheTeamThenLeaves) {
  const Play play(
      yard_with_hideout(),
      lasting(400) + marker("alarm", "bell", {}) + marker("reinforcement", "gate", {30, 0, 30}) +
          player("p", {0, 0, 1},
                 doing(1, "use = true") + hides_at(1.1) + step(100, "place", {0, 0, 1}) +
                     doing(100, "use = true") + hides_at(100.05)),
      tuned("guard", "sight = false"));
  EXPECT_THAT(play.alert_levels(), ElementsAre(3, 2, 1));
  EXPECT_THAT(play.alerts().at(1).t, soon_after(280));
  EXPECT_THAT(play.alerts().at(2).t, soon_after(340));
  EXPECT_THAT(play.times("reinforcement_1", EventKind::leave), ElementsAre(testing::Gt(285)));
}

TEST(Alert, DoesNotFallFromThreeWhileSomeoneIsMissing) {
  const Play play(yard(),
                  lasting(400) + sentry() + player("p", {0, 0, -9}, doing(1, "kill = 'g'")));
  EXPECT_THAT(play.alert_levels(), ElementsAre(3));
}

TEST(Alert, ABodySkipsToFourForGoodIsReportedOnceAndAlwaysBringsATeamThatStays) {
  const Play play(yard_with_hideout(), lasting(500, "rules.headquarters.most_teams = 0") +
                                           sentry() + monster("guard", "h", {1, 0, 0}) +
                                           monster("guard", "victim", {0, 0, 10}) +
                                           marker("reinforcement", "gate", {30, 0, 30}) +
                                           player("p", {102, 0, 2}, doing(5, "kill = 'victim'")));
  EXPECT_THAT(play.alert_levels(), ElementsAre(4));
  EXPECT_THAT(play.alerts().at(0).t, soon_after(6.5));
  std::size_t reports = 0;
  for (const char* guard : {"g", "h", "reinforcement_1", "reinforcement_2", "reinforcement_3"}) {
    reports += play.calls(guard, "body").size();
    EXPECT_TRUE(play.has(guard, 500));
  }
  EXPECT_EQ(reports, 1);
}

TEST(Alert, ABodyWhoseFinderDiesMidCallIsLeftForTheNextGuard) {
  const Play play(
      yard_with_hideout(),
      lasting(30) + sentry() + monster("civilian", "victim", {0, 0, 10}) +
          monster("guard", "h", {30, 0, 10}, "route = 'beat'") +
          patrol_point("a", {5, 0, 10}, "route = 'beat'") +
          player("p", {102, 0, 2}, doing(0, "kill = 'victim'") + doing(1, "kill = 'g'")));
  EXPECT_THAT(play.calls("g", "body"), IsEmpty());
  EXPECT_EQ(play.calls("h", "body").size(), 2);
  EXPECT_GT(play.alerts().at(0).t, 8);
}

TEST(Alert, AtFourMostGuardsPatrolNearTheBodyAndAQuarterHoldTheExits) {
  const Play play(yard_with_hideout(),
                  lasting(90) + monster("guard", "g", {-25, 0, -25}, "count = 19") +
                      monster("guard", "g_20", {20, 0, 10}) +
                      monster("civilian", "victim", {20, 0, 20}) +
                      marker("exit", "west", {-30, 0, 30}) + marker("exit", "east", {30, 0, -30}) +
                      player("p", {102, 0, 2}, doing(0, "kill = 'victim'")));
  int near_body = 0;
  int at_exits = 0;
  for (int guard = 1; guard <= 20; ++guard) {
    const Vec3 at = play.at("g_" + std::to_string(guard), 90);
    near_body += glm::distance(at, Vec3(20, 0, 20)) < 12.5 ? 1 : 0;
    at_exits +=
        std::min(glm::distance(at, Vec3(-30, 0, 30)), glm::distance(at, Vec3(30, 0, -30))) < 2 ? 1
                                                                                               : 0;
  }
  EXPECT_EQ(near_body, 12);
  EXPECT_EQ(at_exits, 5);
}

TEST(Alert, ATeamDoesNotLeaveInTheMiddleOfReportingABody) {
  // The team stands at its entrance, and sees the body just before the level falls at 21 s.
  const Play play(
      yard_with_hideout(),
      lasting(30, R"(
    rules.headquarters.level_3_falls_after = 20
    monsters.guard = { sight.cone = 360, states.search.radius = 0, states.redeployed.radius = 0 })") +
          marker("alarm", "bell", {}) + marker("reinforcement", "gate", {}) +
          monster("brute", "victim", {0, 0, 15}) +
          player("p", {0, 0, 1},
                 doing(1, "use = true") + hides_at(1.03) + doing(20.5, "kill = 'victim'")));
  EXPECT_THAT(play.alert_levels(), ElementsAre(3, 2, 4));
}

std::string alarm_pulled_at(Vec3 at) {
  return marker("alarm", "bell", at) + player("p", at, doing(1, "use = true") + hides_at(1.03));
}

TEST(Alert, AtThreeTwoFreeGuardsComeAsBackup) {
  const Play play(yard_with_hideout(), lasting(5) + sentry() + monster("guard", "h", {2, 0, 0}) +
                                           monster("guard", "rest", {6, 0, 0}, "count = 2") +
                                           alarm_pulled_at({-20, 0, -20}));
  EXPECT_THAT(play.entered("g", "search"), soon_after(1));
  EXPECT_THAT(play.entered("h", "search"), soon_after(1));
  EXPECT_THAT(play.states("rest_1"), ElementsAre("patrol"));
}

TEST(Alert, AtThreeAGuardAtAPostStaysThere) {
  const Play play(yard_with_hideout(), lasting(30) + sentry() + alarm_pulled_at({0, 0, -9}));
  EXPECT_THAT(play.states("g"), ElementsAre("patrol", "search", "patrol"));
}

TEST(Alert, AtThreeGuardsHearFurther) {
  const Play play(yard_with_hideout(), lasting(21) + sentry() + alarm_pulled_at({0, 0, -2}) +
                                           player("q", {102, 0, 2},
                                                  step(20, "place", {0, 0, -12}) +
                                                      doing(20, "noise = 10") + hides_at(20.03)));
  EXPECT_THAT(play.times("g", EventKind::state, "search"), Contains(soon_after(20, 0.2)));
}

TEST(Alert, ATeamEntersAtTheNearestEntrance) {
  const Play play(yard_with_hideout(), lasting(2) + marker("reinforcement", "far", {30, 0, 30}) +
                                           marker("reinforcement", "near", {-9, 0, 0}) +
                                           alarm_pulled_at({}));
  EXPECT_LT(play.gap("reinforcement_1", "bell", 2), 10);
}

TEST(Alert, AtThreePatrolsMoveToWhereThePlayerWasLastSeen) {
  const Vec3 last_seen{-27, 0, 10};
  const Play play(yard_with_hideout(),
                  lasting(40, "monsters.guard.states.redeployed.radius = 2") + sentry() +
                      patrol_point("a", {}) +
                      player("p", {0, 0, 10}, step(2, "sprint_to", last_seen) + hides_at(7)));
  EXPECT_LT(glm::distance(play.at("g", 40), last_seen), 3);
}

}  // namespace
}  // namespace ghould
