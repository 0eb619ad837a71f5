#include <set>

#include <gmock/gmock.h>

#include "protocol/error.h"
#include "protocol/snapshot/record.h"
#include "tests/network/gamer.h"

namespace ghould {
namespace {

using Delivery = std::pair<int, int>;  // a datagram's number, and the milliseconds that it took

// Sends a datagram each millisecond for two seconds.
std::vector<Delivery> deliveries_over(const net::BadLink& link, std::size_t size = 2) {
  const UdpSocket sender;
  // The simulator then shares this address, out of the way of what other tests' servers still send
  // to ports that their clients have given up.
  const UdpSocket receiver(net::Address{net::Address::parse("127.0.0.2:1").host});
  net::LinkSimulator simulator(receiver.address(), link);
  std::vector<Delivery> deliveries;
  for (int ms = 0; ms < 2500; ++ms) {
    if (ms < 2000) {
      Datagram bytes(size);
      bytes[0] = static_cast<std::uint8_t>(ms % 256);
      bytes[1] = static_cast<std::uint8_t>(ms / 256);
      sender.send(simulator.address(), bytes);
    }
    simulator.pass_on(net::Time(std::chrono::milliseconds(ms)));
    net::Address from;
    for (Datagram got = receiver.receive(from); !got.empty(); got = receiver.receive(from)) {
      const int number = got[0] + got[1] * 256;
      deliveries.emplace_back(number, ms - number);
    }
  }
  return deliveries;
}

TEST(LinkSimulator, DelaysLosesRepeatsAndReordersAsToldAndTheSameWayForOneSeed) {
  net::BadLink link{.rtt_ms = 150, .jitter_ms = 30, .loss_percent = 20, .duplicate_percent = 25};
  const std::vector<Delivery> deliveries = deliveries_over(link);
  std::set<int> numbers;
  std::set<int> delays;
  for (const auto& [number, delay] : deliveries) {
    numbers.insert(number);
    delays.insert(delay);
  }
  EXPECT_NEAR(static_cast<int>(numbers.size()), 1600, 60);
  EXPECT_NEAR(static_cast<int>(deliveries.size() - numbers.size()), 400, 60);
  EXPECT_NEAR(*delays.begin(), 75, 1);
  EXPECT_NEAR(*delays.rbegin(), 105, 1);
  EXPECT_FALSE(std::ranges::is_sorted(deliveries));
  EXPECT_EQ(deliveries_over(link), deliveries);
  link.seed = 2;
  EXPECT_NE(deliveries_over(link), deliveries);
}

TEST(LinkSimulator, LosesWhatIsLongerThanItsMtuAndRefusesNonsense) {
  EXPECT_EQ(deliveries_over({.mtu = 600}, 600).size(), 2000U);
  EXPECT_EQ(deliveries_over({.mtu = 600}, 601).size(), 0U);
  EXPECT_THROW(deliveries_over({.rtt_ms = std::nanf("")}), Error);
  EXPECT_THROW(deliveries_over({.loss_percent = 101}), Error);
}

// A player who strolls among wanderers, and a record of the hits that they took on the server.
class OverABadLink : public testing::TestWithParam<std::uint64_t> {
 protected:
  using Hit = std::pair<Tick, EntityId>;

  Relay& relay_with(net::BadLink link) {
    link.seed = GetParam();
    rig.set_frames_a_tick(2);
    return rig.add_relay(link);
  }

  void start(Gamer& gamer) {
    gamer.want = stroll(GetParam());
    since = rig.first_match().tick();
    rig.on_each_tick([this, player = gamer.id(), last = since]() mutable {
      const Match& match = rig.first_match();
      if (std::exchange(last, match.tick()) == match.tick()) {
        return;
      }
      for (const Event& event : match.events()) {
        if (event.kind == EventKind::damage && event.other == player) {
          hits.emplace_back(match.tick(), event.subject);
        }
      }
    });
  }

  void expect_each_hit_once(const Gamer& gamer, Tick until) {
    std::vector<Hit> heard;
    for (const client::Event& event : gamer.seat.events_of(client::Event::Kind::damage)) {
      if (event.tick > since && event.tick <= until) {
        heard.emplace_back(event.tick, event.subject);
      }
    }
    std::erase_if(hits, [until](const Hit& hit) { return hit.first > until; });
    EXPECT_GT(hits.size(), 10U);
    EXPECT_EQ(heard, hits);
  }

  Rig rig{yard_with({monsters_of("wanderer", 8)})};
  Tick since = 0;
  std::vector<Hit> hits;
};

TEST_P(OverABadLink, PlayIsSoundAt150MsWithJitterAndLoss) {
  Gamer gamer(rig, {.reconnect = false}, &relay_with(kPoorLink));
  start(gamer);
  rig.run(60 * kRigTickRate);
  ASSERT_TRUE(gamer.seat.is(client::Status::playing));
  EXPECT_GE(gamer.seat.client.statistics().snapshots, 26U * 60);
  std::vector<float> errors = gamer.seat.errors;
  std::ranges::sort(errors);
  ASSERT_GT(errors.size(), 1000U);
  EXPECT_LT(errors[errors.size() * 99 / 100], 0.05F);
  expect_each_hit_once(gamer, rig.first_match().tick() - 2 * kRigTickRate);

  const client::LinkQuality quality = gamer.seat.client.link_quality();
  EXPECT_NEAR(quality.rtt_ms, 180, 30);  // frames add to it
  EXPECT_NEAR(quality.jitter_ms, 30, 18);
  EXPECT_NEAR(quality.snapshots_per_second, 28.5, 3);
  EXPECT_NEAR(quality.loss_percent, 5, 8);
  EXPECT_NEAR(quality.delay_ms, 65, 32);
}

TEST_P(OverABadLink, ATerribleOneIsSurvivedAndLeavesNoTraceOnceItClears) {
  Relay& relay = relay_with(kTerribleLink);
  Gamer gamer(rig, {.reconnect = false}, &relay);
  ASSERT_TRUE(gamer.seat.is(client::Status::playing));
  start(gamer);
  rig.run(90 * kRigTickRate);
  ASSERT_TRUE(gamer.seat.is(client::Status::playing));
  const Tick cleared = rig.first_match().tick();
  relay.link = {};
  gamer.want = {};
  rig.run(6 * kRigTickRate);
  expect_each_hit_once(gamer, cleared);

  const client::Client& client = gamer.seat.client;
  ASSERT_EQ(client.tick(), rig.first_match().tick());
  EXPECT_EQ(client.predicted_place(), rig.first_match().place_of(gamer.id()));
  EXPECT_NEAR(gamer.picture.tick, client.tick(), 2);
  std::vector<EntityState> truth;
  rig.first_match().describe(truth);
  std::ranges::transform(truth, truth.begin(),
                         [](const EntityState& state) { return net::Record::of(state).state(); });
  EXPECT_THAT(client.entities(), testing::ElementsAreArray(truth));
}

INSTANTIATE_TEST_SUITE_P(Seeds, OverABadLink, testing::Values(1, 2, 3));

TEST(BadLink, SlowFramesCostNoSnapshots) {
  for (const int turns_a_frame : {3, 6, 12}) {  // 40, 20 and 10 frames a second
    Rig rig;
    rig.set_frames_a_tick(4);
    Gamer gamer(rig, {.link = kPoorLink});
    gamer.turns_a_frame = turns_a_frame;
    rig.run(60 * kRigTickRate);
    EXPECT_GE(gamer.seat.client.statistics().snapshots, 27U * 60) << turns_a_frame;
  }
}

TEST(BadLink, ACrowdAllJoinOverATerribleOne) {
  Rig rig;
  std::vector<const TestClient*> crowd;
  for (std::uint64_t seed = 1; seed <= 100; ++seed) {
    net::BadLink link = kTerribleLink;
    link.seed = seed;
    crowd.push_back(&rig.add_client(rig.address(), {.link = link, .reconnect = false}));
  }
  rig.run(40 * kRigTickRate);
  for (const TestClient* each : crowd) {
    EXPECT_TRUE(each->is(client::Status::playing)) << each->client.end_reason();
  }
}

TEST(BadLink, ASmallMtuLosesNothingAndALeaveStillGetsThrough) {
  Rig rig(yard_with({monsters_of("wanderer", 300)}));
  Gamer gamer(rig, {.link = {.rtt_ms = 100, .mtu = net::kMinDatagram}});
  rig.run(10 * kRigTickRate);
  EXPECT_GE(gamer.seat.client.statistics().snapshots, 10U * kRigTickRate - 1);
  gamer.seat.client.leave();
  gamer.seat.frozen = true;
  rig.run(2);
  EXPECT_EQ(rig.host.rooms().seats_taken(), 0U);
}

// ENet's throttle would drop most of them.
TEST(BadLink, NoSnapshotOrInputIsDroppedWhenTheRoundTripKeepsGrowing) {
  Rig rig(yard_with({monsters_of("wanderer", 8)}));
  Relay& relay = rig.add_relay();
  Gamer gamer(rig, {}, &relay);
  gamer.want = stroll(1);
  rig.on_each_tick([&relay] { relay.link.rtt_ms += 0.5F; });
  rig.run(40 * kRigTickRate);
  EXPECT_GE(gamer.seat.client.statistics().snapshots, 40U * kRigTickRate - 12);
  EXPECT_THAT(gamer.seat.errors, testing::Each(0.0F));
}

TEST(BadLink, EachShotAtARunningMonsterAsItIsDrawnHits) {
  // It crosses the line of fire by more than its own width in the time that the link takes.
  Rig rig(stage_of(LevelBuilder().floor({-15, -15}, {15, 15}),
                   "marker = [{kind = 'player_spawn', at = [0, 0, 0]},"
                   "{kind = 'monster', type = 'hare', at = [9, 0, 9]}]",
                   {{"hare",
                     "health = 60000\neye_height = 1.5\nfirst_state = 'run'\nclips.run = {length = "
                     "1, loop = true}\n"
                     "states.run = {kind = 'wander', speed = 6, clip = 'run'}"}}));
  rig.set_frames_a_tick(2);
  Gamer gamer(rig, {.link = kPoorLink});
  constexpr int kViewTimesWrap = 65'536 / Input::kRewindSteps;
  rig.run(kViewTimesWrap - 30 * kRigTickRate);
  const EntityId hare = rig.first_match().monsters()[0].id;
  int shots = 0;
  bool spans_the_wrap = false;
  gamer.want = [&, last_turn = 0]() mutable {
    Input input;
    const client::Drawn* seen = gamer.drawn(hare);
    // Every 16 ticks, and so once just before the wrap, to be judged after it.
    const int turn = static_cast<int>(gamer.picture.tick + 1) / 16;
    if (std::exchange(last_turn, turn) == turn - 1 && seen != nullptr &&
        glm::length(seen->velocity) > 5) {
      input.aim_along(raised(seen->state.position, 1) - Vec3(0, 1.7, 0));
      input.press(Button::shoot);
      ++shots;
      spans_the_wrap |= gamer.picture.tick < kViewTimesWrap && turn * 16 == kViewTimesWrap;
    }
    return input;
  };
  rig.run(60 * kRigTickRate);
  gamer.want = {};
  rig.run(2 * kRigTickRate);
  EXPECT_GT(shots, 60);
  EXPECT_TRUE(spans_the_wrap);
  EXPECT_EQ(std::ranges::count(gamer.seat.events_of(client::Event::Kind::damage), hare,
                               &client::Event::other),
            shots);
}

}  // namespace
}  // namespace ghould
