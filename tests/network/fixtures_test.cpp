// Doors, links, projectiles and alerts, between a real host and real clients.

#include <gmock/gmock.h>

#include "protocol/error.h"
#include "server/content/data_files.h"
#include "tests/network/rig.h"

namespace ghould {
namespace {

using EventKindHeard = client::Event::Kind;

// A wall along X = 2 has a door in the middle, and a vent at Z = 6.
std::shared_ptr<const Stage> two_rooms(const std::string& more_markers = "",
                                       const std::map<std::string, std::string>& monsters = {}) {
  LevelBuilder rooms;
  rooms.floor({-10, -10}, {10, 10})
      .box({1.9, 0, -10}, {2.1, 3, -0.8})
      .box({1.9, 0, 0.8}, {2.1, 3, 10});
  return stage_of(rooms,
                  R"(marker = [
      {kind = "player_spawn", at = [0, 0, 0]},
      {kind = "door", at = [2, 0, 0], facing = 90},
      {kind = "link", type = "vent", at = [0, 0, 6], to = [5, 0, 6]},)" +
                      more_markers + "]",
                  monsters);
}

// With inputs and snapshots each several ticks on their way.
TestClient& join_from_afar(Rig& rig) {
  Relay& relay = rig.add_relay();
  TestClient& player = rig.join({}, &relay);
  relay.link.rtt_ms = 190;
  return player;
}

void hold(Rig& rig, TestClient& player, Input input, int ticks, std::optional<Button> button = {}) {
  if (button) {
    input.press(*button);
  }
  player.steer = [input] { return input; };
  rig.run(ticks);
}

std::vector<EntityState> entities_in_role(const TestClient& player, Role role) {
  std::vector<EntityState> some;
  std::ranges::copy_if(player.client.entities(), std::back_inserter(some),
                       [&](const EntityState& entity) {
                         return player.client.session().catalog.types[entity.type].role == role;
                       });
  return some;
}

TEST(Fixtures, WalkingIntoOpeningAndShuttingADoorIsPredictedExactly) {
  Rig rig(two_rooms());
  TestClient& player = join_from_afar(rig);
  const Input east{.move_x = 32767};
  hold(rig, player, east, 45);
  EXPECT_LT(player.client.predicted_place().position.x, 2);

  hold(rig, player, east, 2, Button::use);
  EXPECT_FALSE(player.client.doors().is_shut(0));
  EXPECT_TRUE(rig.first_match().world().doors.is_shut(0));
  hold(rig, player, east, 14, Button::use);
  EXPECT_GT(player.client.predicted_place().position.x, 2.7);

  hold(rig, player, {}, 1);
  hold(rig, player, {}, 1, Button::use);
  hold(rig, player, {.move_x = -32767}, 45);
  EXPECT_GT(player.client.predicted_place().position.x, 2);
  EXPECT_TRUE(rig.first_match().world().doors.is_shut(0));
  EXPECT_GT(player.errors.size(), 90U);
  EXPECT_THAT(player.errors, testing::Each(0.0F));
}

TEST(Fixtures, ADoorThatWillNotShutOnAPlayerIsPutRight) {
  Rig rig(two_rooms());
  TestClient& player = join_from_afar(rig);
  hold(rig, player, {.move_x = 32767}, 10);
  hold(rig, player, {.move_x = 32767}, 10, Button::use);
  hold(rig, player, {}, 1);
  hold(rig, player, {}, 20, Button::use);
  EXPECT_FALSE(rig.first_match().world().doors.is_shut(0));
  EXPECT_FALSE(player.client.doors().is_shut(0));
}

TEST(Fixtures, ACrawlThroughAVentIsPredictedExactlyEvenWhenInputsComeInBursts) {
  Rig rig(two_rooms());
  TestClient& player = join_from_afar(rig);
  hold(rig, player, {.move_z = 32767}, 60);
  hold(rig, player, {}, 1, Button::use);
  player.steer = {};
  for (int burst = 0; burst < 60; ++burst) {
    for (int input = 0; input < 4; ++input) {
      player.client.send_input({});
    }
    rig.run(4);
  }
  EXPECT_NEAR(rig.first_match().place_of(player.client.session().player).position.x, 5, 0.2);
  EXPECT_THAT(player.errors, testing::Each(0.0F));
}

TEST(Fixtures, ALateJoinerSeesAnOpenDoorAndASlowClipAtTheRightPhase) {
  Rig rig(two_rooms(
      "{kind = 'monster', type = 'slow', at = [-3, 0, 0], facing = 90}",
      {{"slow",
        "extends = 'ghoul'\nclips.attack = {length = 5, speed = 0.5, max_duration = 10}"}}));
  TestClient& early = rig.join();
  hold(rig, early, {.move_x = 32767}, 10);
  hold(rig, early, {}, 5 * kRigTickRate, Button::use);  // by when the door is at rest

  const TestClient& late = rig.join();
  EXPECT_FALSE(late.client.doors().is_shut(0));
  const Catalog& catalog = late.client.session().catalog;
  EXPECT_EQ(catalog.clips[entities_in_role(late, Role::door).at(0).animation.clip].name, "open");
  const EntityState monster = entities_in_role(late, Role::monster).at(0);
  EXPECT_EQ(catalog.clips[monster.animation.clip].name, "attack");
  EXPECT_EQ(monster.animation.speed, 0.5F);
  EXPECT_EQ(monster.animation, rig.first_match().monster(monster.id).animation);
  EXPECT_GT(late.client.tick() - monster.animation.start, 4U * kRigTickRate);
}

TEST(Fixtures, AProjectileIsKnownOnEachTickOfItsFlightAndOnNoOther) {
  Rig rig(yard_with({monsters_of("shooter", 1, Vec3(0, 0, -7))}));
  const TestClient& player = rig.join();
  std::size_t sightings = 0;
  for (int tick = 0; tick < 6 * kRigTickRate; ++tick) {
    rig.run(1);
    const auto seen = entities_in_role(player, Role::projectile);
    const auto& flying = rig.first_match().world().projectiles;
    ASSERT_EQ(seen.size(), flying.size());
    for (std::size_t index = 0; index < seen.size(); ++index, ++sightings) {
      ASSERT_LT(glm::distance(seen[index].position, flying[index].position), 0.01F);
    }
  }
  EXPECT_GT(sightings, 20U);
}

TEST(Fixtures, RadioCallsAndAlertsAreEventsAndALateJoinerKnowsTheLevel) {
  Rig rig(yard_with({monsters_of("guard", 1, Vec3(0, 0, -10))}));
  const TestClient& early = rig.join();
  EXPECT_EQ(early.client.alert_level(), 1);
  ASSERT_TRUE(rig.run_until([&] { return early.client.alert_level() == 3; }));
  const Catalog& catalog = early.client.session().catalog;
  const client::Event alert = early.events_of(EventKindHeard::alert).back();
  EXPECT_EQ(alert.value, 3U);
  EXPECT_EQ(catalog.cues.at(alert.other), "sighting");
  EXPECT_EQ(catalog.cues.at(early.events_of(EventKindHeard::radio).at(0).value), "sighting");
  EXPECT_EQ(rig.join().client.alert_level(), 3);
}

// With the bundled ones, 250 types.
std::shared_ptr<const Stage> bestiary_with(int clips_each) {
  std::map<std::string, std::string> monsters;
  for (std::size_t type = bundled_data().monsters.size(); type < 250; ++type) {
    std::string& text = monsters[fmt::format("demon_{}", type)] = "extends = 'ghoul'\n";
    for (int clip = 0; clip < clips_each; ++clip) {
      text += fmt::format("clips.demon_{}_clip_{}.length = 1\n", type, clip);
    }
  }
  return stage_of(LevelBuilder().floor({0, 0}, {5, 5}), "", monsters);
}

TEST(Fixtures, ALargeCatalogGetsThroughAndALargerOneIsRefusedAtTheStart) {
  Rig rig(bestiary_with(20));
  EXPECT_GT(rig.join({.max_datagram = net::kMinDatagram}).client.session().catalog.clips.size(),
            4800U);
  EXPECT_THAT([] { Rig refused(bestiary_with(30)); },
              testing::ThrowsMessage<Error>(testing::HasSubstr("a client takes at most")));
}

}  // namespace
}  // namespace ghould
