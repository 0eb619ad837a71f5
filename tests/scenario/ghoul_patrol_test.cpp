#include <algorithm>
#include <set>

#include "tests/scenario/play.h"

namespace ghould {
namespace {

std::string three_points() {
  return patrol_point("a", {-2, 0, 0}) + patrol_point("b", {2, 0, 0}) +
         patrol_point("c", {0, 0, 3});
}

LevelBuilder small_room() {
  return LevelBuilder().floor({-5, -5}, {5, 5});
}

// Replays the rule's weights beside the real visits. Of the draws between a fresher point and a
// more visited one, returns how many went to the more visited, and how many the rule expects.
std::pair<double, double> stale_choices(const std::vector<std::string>& visits) {
  std::map<std::string, double> weights{{"a", 1}, {"b", 1}, {"c", 1}};
  double chosen = 0;
  double expected = 0;
  for (std::size_t visit = 0; visit + 1 < visits.size(); ++visit) {
    weights[visits[visit]] /= 2;
    if (std::ranges::all_of(weights, [](const auto& entry) { return entry.second < 1; })) {
      weights = {{"a", 1}, {"b", 1}, {"c", 1}};
    }
    auto choices = weights;
    choices.erase(visits[visit]);
    const auto [stale, fresh] = std::minmax(choices.begin()->second, choices.rbegin()->second);
    if (stale < fresh) {
      expected += stale / (stale + fresh);
      chosen += weights[visits[visit + 1]] == stale ? 1 : 0;
    }
  }
  return {chosen, expected};
}

TEST(GhoulPatrol, WalksStraightToAPointAtItsSpeed) {
  const Play play(yard(),
                  lasting(12) + monster("ghoul", "g", {-6, 0, -8}) + patrol_point("a", {6, 0, 8}));
  EXPECT_NEAR(play.speed("g", 1, 9), 2, 0.01);
  EXPECT_THAT(play.times("g", EventKind::arrive, "a"), ElementsAre(soon_after(10)));
  EXPECT_THAT(play.details("g", EventKind::animation), ElementsAre("walk"));
  EXPECT_NEAR(degrees_from_yaw(play.pose("g", 5).facing), 36.87, 0.1);
  EXPECT_LT(glm::distance(play.at("g", 12), Vec3(6, 0, 8)), 0.02);
}

TEST(GhoulPatrol, DrawsInProportionToWeightsThatHalveAndReset) {
  const Play play(small_room(), lasting(6000) + monster("ghoul", "g", {}) + three_points());
  const auto [chosen, expected] = stale_choices(play.details("g", EventKind::arrive));
  ASSERT_GT(expected, 300);
  // An even draw would be 60% more, and never going back would be none.
  EXPECT_NEAR(chosen / expected, 1, 0.1);
}

TEST(GhoulPatrol, AnUnreachablePointIsLeftOutOfTheDrawAndTheReset) {
  const Play play(small_room().floor({10, -5}, {14, 5}), lasting(6000) + monster("ghoul", "g", {}) +
                                                             three_points() +
                                                             patrol_point("island", {12, 0, 0}));
  const auto visits = play.details("g", EventKind::arrive);
  EXPECT_THAT(visits, Not(Contains("island")));
  const auto [chosen, expected] = stale_choices(visits);
  EXPECT_NEAR(chosen / expected, 1, 0.1);
}

TEST(GhoulPatrol, NeverDrawsThePointItStandsOn) {
  const Play play(small_room(), lasting(300) + monster("ghoul", "g", {-2, 0, 0}) + three_points());
  const auto visits = play.details("g", EventKind::arrive);
  ASSERT_GT(visits.size(), 100);
  EXPECT_NE(visits.front(), "a");
  EXPECT_EQ(std::ranges::adjacent_find(visits), visits.end());
}

TEST(GhoulPatrol, EachGhoulAndEachSeedHasItsOwnRound) {
  const std::string cast = monster("ghoul", "g", {}, "count = 2") + three_points();
  const Play first(small_room(), lasting(60, "seed = 1") + cast);
  const Play second(small_room(), lasting(60, "seed = 2") + cast);
  EXPECT_NE(first.details("g_1", EventKind::arrive), first.details("g_2", EventKind::arrive));
  EXPECT_NE(first.details("g_1", EventKind::arrive), second.details("g_1", EventKind::arrive));
}

// With a weight of next to nothing after a visit, a round takes in every point once, unless the
// weights are shared or lost.
TEST(GhoulPatrol, WeightsBelongToEachGhoulAndOutlastAChase) {
  std::string script = lasting(150) + monster("ghoul", "g", {}, "count = 2");
  for (int point = 0; point < 12; ++point) {
    script +=
        patrol_point(std::to_string(point),
                     at_height(direction_from_degrees(static_cast<float>(point * 30)) * 4.F, 0));
  }
  script += player(
      "p", {0, 0, 2},
      step(0, "place", {30, 0, 30}) + step(9, "place", {0, 0, 0}) + "{ t = 14, leave = true }");
  const Play play(yard(), script,
                  tuned("ghoul", "states.patrol.weight_after_visit = 0\nsight.cone = 360"));
  for (const char* ghoul : {"g_1", "g_2"}) {
    ASSERT_GT(play.entered(ghoul, "chase"), play.times(ghoul, EventKind::arrive).at(1));
    const auto visits = play.details(ghoul, EventKind::arrive);
    ASSERT_GE(visits.size(), 12);
    EXPECT_EQ(std::set(visits.begin(), visits.begin() + 12).size(), 12);
  }
}

TEST(GhoulPatrol, KeepsToThePointsOfItsRoute) {
  const Play play(yard(), lasting(60) + monster("ghoul", "cellar", {}, "route = 'down'") +
                              monster("ghoul", "free", {1, 0, 1}) + three_points() +
                              patrol_point("x", {8, 0, 0}, "route = 'down'") +
                              patrol_point("y", {8, 0, 4}, "route = 'down'"));
  const auto visited = [&](const char* name) {
    const auto visits = play.details(name, EventKind::arrive);
    return std::set(visits.begin(), visits.end());
  };
  EXPECT_THAT(visited("cellar"), ElementsAre("x", "y"));
  EXPECT_THAT(visited("free"), ElementsAre("a", "b", "c"));
}

TEST(GhoulPatrol, WithNowhereToGoItStandsAsPlacedAndReturnsThereAfterAChase) {
  const Play play(yard(), lasting(20) + monster("ghoul", "g", {1, 0, 2}, "facing = 90") +
                              player("p", {-20, 0, 0},
                                     step(3, "place", {19, 0, 4}) + "{ t = 5, leave = true }"));
  for (const double t : {2.0, 20.0}) {
    EXPECT_LT(glm::distance(play.at("g", t), Vec3(1, 0, 2)), 0.01);
    EXPECT_NEAR(degrees_from_yaw(play.pose("g", t).facing), 90, 0.01);
  }
  EXPECT_GT(play.at("g", 5).x, 9);
}

}  // namespace
}  // namespace ghould
