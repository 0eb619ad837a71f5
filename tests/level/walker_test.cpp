#include "client_stub/brain/walker.h"

#include <deque>

#include "tests/level/level_checks.h"

namespace ghould {
namespace {

// Players, and a server whose doors answer `lag` ticks after a press.
struct Outing {
  struct Player {
    Place place;
    brain::Walker walker;
    int last_press = -1000;
  };

  Outing(const Level& level, int lag) : nav(level.nav), paths(*nav), doors(*nav), answers(lag) {}

  void send(Vec3 from, Vec3 goal) {
    Player& player = players.emplace_back(Player{place_at(*nav, from)});
    player.walker.go_to(paths, player.place, place_at(*nav, goal));
  }

  // False if someone is still walking after three minutes.
  bool finish() {
    const auto arrived = [](const Player& player) { return player.walker.arrived(); };
    for (tick = 0; tick < 5400 && !std::ranges::all_of(players, arrived); ++tick) {
      answers.emplace_back();
      for (Player& player : players) {
        step(player);
      }
      for (const DoorId door : answers.front()) {
        doors_shut += doors.is_shut(door) ? 0 : 1;
        doors.set_shut(door, !doors.is_shut(door));
      }
      answers.pop_front();
    }
    return std::ranges::all_of(players, arrived);
  }

  void step(Player& player) {
    const Input input = player.walker.steer(paths, kTestRules, player.place, Gait::sprint, doors);
    player.place = move_player(*nav, kTestRules, player.place, input, doors);
    if (!input.holds(Button::use)) {
      return;
    }
    if (nav->polygon(player.place.polygon).is_passage()) {
      ++passages_taken;
      return;
    }
    ++door_presses;
    EXPECT_GE(tick - std::exchange(player.last_press, tick), kTestRules.tick_rate / 2);
    answers.back().push_back(nav->door_near(player.place, kTestRules.use_reach).value());
  }

  float distance_to(Vec3 point) const {
    return glm::distance(players.front().place.position, point);
  }

  std::shared_ptr<const NavMesh> nav;
  PathFinder paths;
  DoorStates doors;
  std::deque<std::vector<DoorId>> answers;
  std::vector<Player> players;
  int tick = 0;
  int door_presses = 0;
  int doors_shut = 0;
  int passages_taken = 0;
};

TEST(WalkerWithDoors, CrossesEveryBundledLevelWithoutShuttingADoor) {
  Random random(1);
  for (const Level& level :
       {load_level(bundled_level_path("arena")), load_level(bundled_level_path("compound")),
        load_level(bundled_level_path("manor")), course_with_fixtures()}) {
    int door_presses = 0;
    int passages_taken = 0;
    for (int round = 0; round < 300; ++round) {
      SCOPED_TRACE(level.name + " " + std::to_string(round));
      Outing outing(level, round % 12);
      for (DoorId door = 0; door < level.nav->doors().size(); ++door) {
        outing.doors.set_shut(door, random.below(4) > 0);
      }
      const Vec3 goal = level.nav->random_place(level.nav->largest_island(), random).position;
      outing.send(level.nav->random_place(level.nav->largest_island(), random).position, goal);
      ASSERT_TRUE(outing.finish());
      ASSERT_LT(outing.distance_to(goal), 0.05);
      ASSERT_EQ(outing.doors_shut, 0);
      door_presses += outing.door_presses;
      passages_taken += outing.passages_taken;
    }
    EXPECT_GT(door_presses, 0);
    EXPECT_GT(passages_taken, 0);
  }
}

TEST(WalkerWithDoors, GetsThroughBesideAnotherWhoPressesAtTheSameTime) {
  Outing outing(course_with_fixtures(), 3);
  outing.send({7, 0, 7.45F}, {13, 0, 7.45F});
  outing.send({7, 0, 7.55F}, {13, 0, 7.55F});
  ASSERT_TRUE(outing.finish());
  EXPECT_GT(outing.doors_shut, 0);
  for (const auto& player : outing.players) {
    EXPECT_NEAR(player.place.position.x, 13, 0.01);
  }
}

TEST(WalkerWithDoors, GivesUpOnADoorThatNeverAnswers) {
  Outing outing(course_with_fixtures(), 10'000);
  outing.send({7, 0, 7.5F}, {13, 0, 7.5F});
  ASSERT_TRUE(outing.finish());
  EXPECT_LT(outing.distance_to({9.6F, 0, 7.5F}), 0.3);
  EXPECT_EQ(outing.door_presses, 8);
}

TEST(WalkerWithDoors, StepsAwayFromAPassageToOpenADoor) {
  const Level level = LevelBuilder()
                          .floor({0, 0}, {10, 5})
                          .floor({0, 9}, {5, 14})
                          .bake({}, {door_marker({5, 0, 2.5F}, 90, 5),
                                     link_marker("drop", {4.2F, 0, 1}, {2, 0, 11})});
  Outing outing(level, 0);
  outing.send({1, 0, 1}, {9, 0, 1});
  ASSERT_TRUE(outing.finish());
  EXPECT_LT(outing.distance_to({9, 0, 1}), 0.01);
  EXPECT_EQ(outing.passages_taken, 0);
}

TEST(WalkerWithPassages, StopsUnderAGoalThatOnlyADropLeadsFrom) {
  const Level level = LevelBuilder()
                          .floor({0, 0}, {20, 10})
                          .floor({0, 0}, {8, 10}, 3)
                          .bake({}, {link_marker("drop", {7, 3, 5}, {9, 0, 5})});
  Outing outing(level, 0);
  outing.send({15, 0, 5}, {2, 3, 5});
  ASSERT_TRUE(outing.finish());
  EXPECT_LT(outing.distance_to({2, 0, 5}), 0.01);
  EXPECT_EQ(outing.passages_taken, 0);
}

}  // namespace
}  // namespace ghould
