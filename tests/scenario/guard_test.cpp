#include "tests/scenario/play.h"

namespace ghould {
namespace {

std::string guard(const std::string& name, Vec3 at, const std::string& more = {}) {
  return monster("guard", name, at, more);
}

std::string entrance() {
  return marker("reinforcement", "gate", {30, 0, -30});
}

TEST(Guard, WalksItsRouteInOrderOrHoldsItsPost) {
  const Play play(yard(), lasting(60) + guard("walker", {1, 0, 1}, "route = 'beat'") +
                              guard("sentry", {9, 0, 9}, "facing = 180") +
                              patrol_point("c", {4, 0, 4}, "route = 'beat'") +
                              patrol_point("a", {0, 0, 0}, "route = 'beat'") +
                              patrol_point("b", {4, 0, 0}, "route = 'beat'"));
  const auto visits = play.details("walker", EventKind::arrive);
  ASSERT_GT(visits.size(), 12);
  for (std::size_t visit = 0; visit < visits.size(); ++visit) {
    EXPECT_EQ(visits[visit][0], "cab"[visit % 3]);
  }
  EXPECT_EQ(play.at("sentry", 60), play.at("sentry", 0));
  EXPECT_NEAR(degrees_from_yaw(play.pose("sentry", 60).facing), 180, 0.01);
  EXPECT_THAT(play.alerts(), IsEmpty());
}

TEST(Guard, SeesEighteenMetresInAConeOfAHundredDegrees) {
  const auto sees = [](float degrees, float distance) {
    const Vec3 at = at_height(direction_from_degrees(degrees) * distance, 0);
    return Play(yard(), lasting(1) + guard("g", {}) + player("p", at)).entered("g", "chase") > 0;
  };
  EXPECT_TRUE(sees(49, 17.9F));
  EXPECT_FALSE(sees(51, 10));
  EXPECT_FALSE(sees(0, 18.1F));
}

TEST(Guard, ChasesAndShootsThenSearchesTheLastKnownPositionAndReturns) {
  const Play play(
      yard().box({-32, 0, -21}, {32, 3, -20}),
      lasting(30) + guard("g", {}) + player("p", {5, 0, 17}, step(4, "place", {0, 0, -30})));
  EXPECT_THAT(play.states("g"),
              ElementsAre("patrol", "chase", "shoot", "chase", "search", "patrol"));
  EXPECT_THAT(play.hits("g"), Not(IsEmpty()));
  double nearest = 99;
  for (int tick = 120; tick < 450; ++tick) {
    nearest = std::min<double>(nearest, glm::distance(play.at("g", tick / 30.0), Vec3(5, 0, 17)));
  }
  EXPECT_LT(nearest, 0.1);
  EXPECT_LT(glm::length(play.at("g", 30)), 0.5);
}

TEST(Headquarters, SendsTheGuardWhoIsNearestByWalkingAndFree) {
  // "walled" is nearest in a straight line. Nobody can see the player.
  const Play play(yard().box({-20, 0, 2}, {20, 3, 2.3}),
                  lasting(4) + guard("walled", {0, 0, 4}) + guard("near", {10, 0, 0}) +
                      guard("far", {-14, 0, 0}) +
                      player("p", {},
                             doing(1, "noise = 30") + step(1.5, "place", {20, 0, -20}) +
                                 doing(2, "noise = 30")),
                  tuned("guard", "sight = false"));
  EXPECT_THAT(play.entered("near", "search"), soon_after(1, 0.2));
  EXPECT_THAT(play.entered("far", "search"), soon_after(2, 0.2));
  EXPECT_THAT(play.states("walled"), ElementsAre("patrol"));
}

TEST(Headquarters, ARadioCallTakesOneAndAHalfSecondsSoAGuardKilledFirstReportsNothing) {
  const auto alerts_if_killed_at = [](double t) {
    return Play(yard(),
                lasting(10) + guard("g", {}) + player("p", {0, 0, 10}, doing(t, "kill = 'g'")))
        .alerts();
  };
  EXPECT_THAT(alerts_if_killed_at(1.45), IsEmpty());
  const auto alerts = alerts_if_killed_at(1.7);
  ASSERT_EQ(alerts.size(), 1);
  EXPECT_THAT(alerts[0].t, soon_after(1.5));
  EXPECT_EQ(alerts[0].value, 3);
  EXPECT_EQ(alerts[0].detail, "sighting");
}

TEST(Headquarters, GuardsCheckInEveryThirtySecondsAndOneWhoIsFiveLateIsMissed) {
  const Play play(yard(),
                  lasting(100) + guard("g", {}) + player("p", {0, 0, -9}, doing(70, "kill = 'g'")));
  EXPECT_THAT(play.calls("g", "check_in"), ElementsAre(soon_after(31.5), soon_after(61.5)));
  ASSERT_EQ(play.alerts().size(), 1);
  EXPECT_NEAR(play.alerts()[0].t, 95, 0.001);
  EXPECT_EQ(play.alerts()[0].detail, "missed_report");
}

TEST(Headquarters, AnErrandHasADeadline) {
  // Four metres at 2 m/s, 12 s to look, and 5 s of grace.
  const Play play(yard(), lasting(25) + guard("g", {}) +
                              player("p", {0, 0, -4},
                                     doing(1, "noise = 9") + step(1.05, "place", {0, 0, -30}) +
                                         doing(2, "kill = 'g'")));
  EXPECT_THAT(play.alert_levels(), ElementsAre(2, 3));
  EXPECT_THAT(play.alerts().at(1).t, soon_after(20, 0.2));
}

TEST(Headquarters, AFixedCameraSeesItsConeAndASweepingOneComesRound) {
  const auto first_alert = [](Vec3 at, const std::string& more) {
    const Play play(yard(),
                    lasting(8) + marker("camera", "eye", {0, 2.5, 0}, more) +
                        guard("g", {30, 0, 30}) + player("p", at),
                    tuned("guard", "sight = false"));
    return play.alerts().empty() ? -1 : play.alerts()[0].t;
  };
  EXPECT_THAT(first_alert({0, 0, 10}, ""), soon_after(0, 0.2));
  EXPECT_EQ(first_alert({0, 0, 16}, ""), -1);
  EXPECT_EQ(first_alert({-10, 0, 0}, ""), -1);
  EXPECT_NEAR(first_alert({-10, 0, 0}, "sweep = 180"), 5.33, 0.2);
}

TEST(Backup, IsCalledAfterTenSecondsAndFreeGuardsNearbyComeBeforeAnyTeam) {
  const Play play(yard(), lasting(25) + guard("g", {}) +
                              guard("mate", {-20, 0, -20}, "facing = 180") + entrance() +
                              player("p", {0, 0, 10}));
  EXPECT_THAT(play.calls("g", "backup").at(0), soon_after(11.5, 0.2));
  EXPECT_THAT(play.hits("mate"), Not(IsEmpty()));
  EXPECT_FALSE(play.has("reinforcement_1"));
}

TEST(Backup, WithNobodyFreeATeamEntersAtTheMarkerAndTeamsAreCapped) {
  // Each team dies as it comes, so that help is never there.
  std::string ambush;
  for (int member = 1; member <= 6; ++member) {
    ambush += doing(member <= 3 ? 12 : 22, "kill = 'reinforcement_" + std::to_string(member) + "'");
  }
  const Play play(
      yard().box({20, 0, -25}, {32, 3, -24}),
      lasting(60) + guard("g", {-20, 0, 10}) + entrance() + player("p", {-20, 0, 20}, ambush));
  EXPECT_THAT(play.times("reinforcement_3", EventKind::spawn), ElementsAre(soon_after(11.5, 0.2)));
  EXPECT_LT(glm::distance(play.at("reinforcement_1", 11.7), Vec3(30, 0, -30)), 1);
  EXPECT_TRUE(play.has("reinforcement_6"));
  EXPECT_FALSE(play.has("reinforcement_7"));
}

TEST(Backup, AGuardWhoWasSentToTheFightIsNotItsOwnHelp) {
  const Play play(yard(), lasting(15) + guard("g", {}) + entrance() +
                              player("p", {0, 0, -10}, doing(1, "noise = 15")));
  EXPECT_THAT(play.times("reinforcement_1", EventKind::spawn),
              ElementsAre(play.calls("g", "backup").at(0)));
}

TEST(Headquarters, ASecondNoiseLeavesAGuardTimeForTheLongWayRound) {
  const Play play(
      yard().box({-32, 0, 2}, {30, 3, 2.3}),
      lasting(35) + guard("g", {}) +
          player("p", {0, 0, 5},
                 doing(1, "noise = 90") + doing(2, "noise = 90") + doing(2.2, "leave = true")));
  EXPECT_THAT(play.details("", EventKind::alert), ElementsAre("noise", "nothing_found"));
}

TEST(Backup, ATeamGoesToWhereThePlayerWasLastSeenAndNotFirst) {
  const Vec3 last_seen{-27, 0, 10};
  const Play play(
      yard().floor({100, 0}, {104, 4}),
      lasting(45) + guard("g", {}) + entrance() +
          player("p", {0, 0, 10}, step(2, "sprint_to", last_seen) + step(7, "place", {102, 0, 2})));
  const double searched = play.entered("reinforcement_1", "redeployed");
  EXPECT_LT(glm::distance(play.at("reinforcement_1", searched), last_seen), 5.5);
}

TEST(Headquarters, AGlimpseOfAPlayerOnACrateIsCheckedFromTheFloor) {
  const Play play(yard().box({-1, 0, 5}, {1, 1.5, 7}),
                  lasting(15) + marker("camera", "eye", {0, 2.5, 0}) + guard("g", {25, 0, 25}) +
                      player("p", {0, 1.5, 6}));
  EXPECT_THAT(play.details("", EventKind::alert), ElementsAre("camera", "sighting"));
}

TEST(Headquarters, AWallHidesAPlayerFromACamera) {
  const Play play(yard().box({-9, 0, 5}, {9, 4, 5.3}),
                  lasting(2) + marker("camera", "eye", {0, 2.5, 0}) + guard("g", {30, 0, 30}) +
                      player("p", {0, 0, 10}));
  EXPECT_THAT(play.alerts(), IsEmpty());
}

}  // namespace
}  // namespace ghould
