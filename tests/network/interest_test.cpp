#include <set>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "server/content/load_stage.h"
#include "server/sim/scenario_run.h"
#include "tests/network/rig.h"
#include "tests/support/process.h"

namespace ghould {
namespace {

using Kind = client::Event::Kind;
using testing::IsEmpty;
using testing::SizeIs;

// A wall along z = 10, from the west edge to x = 0. Players start at [-10, 0, 0].
std::shared_ptr<const Stage> walled_yard(const std::string& markers,
                                         const std::string& tuning = {}) {
  return stage_of(
      LevelBuilder().floor({-30, -30}, {30, 30}).box({-30, 0, 10}, {0, 3, 10.3}),
      tuning + "\nmarker = [{ kind = 'player_spawn', at = [-10, 0, 0] }, " + markers + "]");
}

constexpr const char* kPacingBehindTheWall =
    "{ kind = 'monster', type = 'ghoul', at = [-20, 0, 20] },"
    "{ kind = 'patrol', at = [-25, 0, 20] }, { kind = 'patrol', at = [-10, 0, 25] }";
constexpr EntityId kMonster = 1;

// Whether the monster is in any snapshot or event of the next `seconds`.
bool is_ever_told(Rig& rig, const TestClient& player, int seconds) {
  return rig.run_until(
      [&] {
        return player.find(kMonster) != nullptr ||
               std::ranges::count(player.events, kMonster, &client::Event::subject) > 0;
      },
      seconds);
}

TEST(Interest, ASilentMonsterBehindAFarWallIsInNoPacket) {
  Rig rig(walled_yard(kPacingBehindTheWall));
  EXPECT_FALSE(is_ever_told(rig, rig.join(), 30));

  Rig telling(walled_yard(kPacingBehindTheWall), {.tell_everything = true});
  EXPECT_TRUE(is_ever_told(telling, telling.join(), 1));
}

TEST(Interest, AMonsterThatRoundsACornerAtFullSpeedIsKnownBeforeItIsInView) {
  for (const char* speed : {"5", "12"}) {
    Rig rig(walled_yard(
        "{ kind = 'monster', type = 'ghoul', at = [-28, 0, 10.8] }, { kind = 'patrol', at = [1, 0, "
        "-20] }",
        std::string("monsters.ghoul.sight = false\nmonsters.ghoul.states.patrol.speed = ") +
            speed));
    const TestClient& player = rig.join();
    const World& world = rig.first_match().world();
    ASSERT_EQ(player.find(kMonster), nullptr);
    int ticks_known = 0;
    ASSERT_TRUE(rig.run_until([&] {
      ticks_known = player.find(kMonster) != nullptr ? ticks_known + 1 : 0;
      return world.is_clear({-10, 1.7, 0}, raised(world.crowd[0].place.position, 1.5F));
    }));
    EXPECT_THAT(ticks_known, testing::AllOf(testing::Ge(5), testing::Le(30))) << speed;
  }
}

TEST(Interest, AMonsterThatGoesOutOfSightIsForgotten) {
  Rig rig(
      walled_yard("{ kind = 'monster', type = 'ghoul', at = [8, 0, 14] }, { kind = 'patrol', at = "
                  "[-25, 0, 25] }",
                  "monsters.ghoul.sight = false"));
  const TestClient& player = rig.join();
  ASSERT_TRUE(is_ever_told(rig, player, 1));
  EXPECT_TRUE(rig.run_until([&] { return player.find(kMonster) == nullptr; }));
}

TEST(Interest, TeammatesAreAlwaysSentAndAScreamOnlyToThoseWhoHearIt) {
  // The second player starts beside the ghoul, which strikes them and screams.
  const auto screams_heard_from = [](const std::string& at) {
    Rig rig(walled_yard("{ kind = 'player_spawn', at = " + at +
                            " }, { kind = 'monster', type = 'ghoul', at = " + at + " }",
                        "monsters.ghoul.sight.cone = 360"));
    const TestClient& listener = rig.join();
    const TestClient& victim = rig.join();
    rig.run(3 * kRigTickRate);
    EXPECT_NE(listener.find(victim.client.session().player), nullptr);
    EXPECT_THAT(listener.events_of(Kind::damage), SizeIs(1));
    EXPECT_THAT(victim.events_of(Kind::cue), SizeIs(1));
    return listener.events_of(Kind::cue).size();
  };
  EXPECT_EQ(screams_heard_from("[-8, 0, 13]"), 1);
  EXPECT_EQ(screams_heard_from("[-25, 0, 13]"), 0);
}

TEST(Interest, ADeathOutOfSightIsNoNews) {
  Rig rig(
      walled_yard("{ kind = 'player_spawn', at = [-25, 0, 13] }, { kind = 'monster', type = "
                  "'guard', at = [-25, 0, 14] }"));
  const TestClient& distant = rig.join();
  TestClient& killer = rig.join();
  killer.steer = [] { return Input{.buttons = static_cast<std::uint8_t>(Button::strike)}; };
  ASSERT_TRUE(rig.run_until([&] { return !killer.events_of(Kind::death).empty(); }));
  rig.run(10);
  EXPECT_THAT(distant.events_of(Kind::death), IsEmpty());
  EXPECT_THAT(distant.events_of(Kind::damage), IsEmpty());
}

TEST(Interest, EachMonsterThatSpawnsInViewIsNews) {
  Match match(walled_yard("{ kind = 'monster', type = 'ghoul', at = [20, 0, -20], count = 6 },"
                          "{ kind = 'monster', type = 'ghoul', at = [-25, 0, 25] }"),
              1);
  const EntityId player = match.add_player("p");
  RoomWorkspace space;
  Scene scene;
  Interest interest;
  interest.update(match, match.player(player), scene, space.items,
                  space.events);  // as yet, nothing is there
  match.step();
  scene.update(match, space.states);
  interest.update(match, match.player(player), scene, space.items, space.events);
  EXPECT_EQ(std::ranges::count(space.events, EventKind::spawn, &Event::kind), 6 + 1);
}

TEST(Interest, AnIndexOfALargeSceneChangesNothing) {
  Match match(walled_yard("{ kind = 'monster', type = 'fast_wanderer', count = 100 }",
                          "rules.interest.view = 25"),
              1);
  const EntityId player = match.add_player("p");
  Scene plain;
  Scene indexed;
  std::vector<EntityState> throng(1000);
  for (EntityId id = 1000; EntityState & state : throng) {
    state.id = ++id;
  }
  indexed.update(throng, match.catalog());  // after which it keeps its index
  const auto steer = stroll(1);
  std::array<Interest, 2> interests;
  std::array<RoomWorkspace, 2> spaces;
  for (int tick = 0; tick < 20 * kRigTickRate; ++tick) {
    match.set_input(player, steer());
    if (tick % 20 == 19) {
      match.remove_monster(tick / 20 + 1);
    }
    match.step();
    for (std::size_t which = 0; Scene * scene : {&plain, &indexed}) {
      RoomWorkspace& space = spaces[which];
      scene->update(match, space.states);
      interests[which++].update(match, match.player(player), *scene, space.items, space.events);
    }
    ASSERT_TRUE(std::ranges::equal(spaces[0].items, spaces[1].items, {}, &Scene::Item::record,
                                   &Scene::Item::record))
        << tick;
  }
  EXPECT_EQ(plain.index(), nullptr);
  EXPECT_NE(indexed.index(), nullptr);
  EXPECT_THAT(spaces[0].items, SizeIs(testing::AllOf(testing::Gt(5), testing::Lt(70))));
}

struct Sightings {
  int in_all = 0;
  int unannounced = 0;  // the monster was not known a round trip before
  double known_share = 0;
};

// A roaming player among monsters that leave them alone.
Sightings roam(const std::string& level_name) {
  constexpr Tick kRoundTrip = 5;
  Level level = load_level(bundled_level_path(level_name));
  std::erase_if(level.markers,
                [](const Marker& marker) { return marker.kind == MarkerKind::monster; });
  level.markers.push_back(monsters_of("fast_wanderer", 20));
  const TomlTable aloof = TomlTable::parse("monsters.wanderer.circles = false", "aloof.toml");
  ScenarioRun run({.stage = load_stage(std::move(level), kRigTickRate, bundled_data(), &aloof),
                   .players = {{.name = "p", .invulnerable = true, .roams = true}}});
  const Match& match = run.match();
  RoomWorkspace space;
  Scene scene;
  Interest interest;
  std::map<EntityId, Tick> known_for;
  std::set<EntityId> in_view;
  Sightings found;
  constexpr int kTicks = 300 * kRigTickRate;
  for (int tick = 0; tick < kTicks; ++tick) {
    run.step();
    const Player& player = match.world().players[0];
    scene.update(match, space.states);
    interest.update(match, player, scene, space.items, space.events);
    for (const Monster& monster : match.monsters()) {
      const auto is_it = [&](const Scene::Item& item) { return item.record.id == monster.id; };
      const bool is_known = std::ranges::any_of(space.items, is_it);
      known_for[monster.id] = is_known ? known_for[monster.id] + 1 : 0;
      found.known_share += is_known ? 1.0 / kTicks / 20 : 0;
      if (!match.world().is_clear(raised(player.place.position, 1.7F),
                                  raised(scene.find(monster.id)->position, 1.2F))) {
        in_view.erase(monster.id);
      } else if (in_view.insert(monster.id).second && match.tick() > kRoundTrip) {
        ++found.in_all;
        found.unannounced += known_for[monster.id] < kRoundTrip ? 1 : 0;
      }
    }
  }
  return found;
}

TEST(Interest, InTheBundledLevelsNearlyNothingPopsInAndMostIsKeptBack) {
  for (const char* level : {"manor", "compound"}) {
    const Sightings found = roam(level);
    RecordProperty(level, fmt::format("{} of {} unannounced, {:.0f}% known", found.unannounced,
                                      found.in_all, found.known_share * 100));
    ASSERT_GT(found.in_all, 200);
    EXPECT_LT(found.unannounced, found.in_all / 100) << level << ", of " << found.in_all;
    EXPECT_LT(found.known_share, 0.5) << level;
  }
}

}  // namespace
}  // namespace ghould
