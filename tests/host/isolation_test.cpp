#include <stdexcept>

#include "server/ai/mind.h"
#include "tests/host/fates.h"

namespace ghould {
namespace {

using namespace std::chrono_literals;
using client::Status;

// Runs a test's code on every tick of a match.
class Meddler final : public State {
 public:
  explicit Meddler(std::function<void()> action) : action_(std::move(action)) {}

  void enter(Mind& /*mind*/) const override {}
  Outcome tick(Mind& mind) const override {
    mind.wake_by(mind.world.now + 1);
    action_();
    return Outcome::running;
  }
  void exit(Mind& /*mind*/) const override {}

 private:
  std::function<void()> action_;
};

// A bystander plays in the yard, while the level called "cursed" runs `curse`.
class CursedMatch : public testing::Test {
 protected:
  std::shared_ptr<const Stage> cursed_stage() {
    const auto plain = yard_with({monsters_of("ghoul", 1)});
    Level level = plain->level();
    level.name = "cursed";
    Rules rules = plain->rules();
    for (MonsterType& type : rules.monsters) {
      type.states = {{"meddle", std::make_shared<Meddler>([this] { curse(); })}};
      type.first_state = 0;
    }
    return std::make_shared<const Stage>(std::move(level), std::move(rules));
  }

  void expect_it_ends(const TestClient& victim, std::string_view cause) {
    ASSERT_TRUE(rig.run_until([&] { return victim.is(Status::ended); }));
    EXPECT_EQ(victim.client.end_reason(), net::Farewell{net::Reason::match_failed}.text());
    EXPECT_EQ(rig.host.vitals().matches_ended.at(cause), 1U);
    EXPECT_EQ(rig.host.vitals().seats_taken, 1U);
    rig.run(2);
    expect_every_snapshot(rig, bystander, 1);
  }

  std::function<void()> curse = [] {};
  Rig rig{{yard_with(), cursed_stage()}, {}, nullptr};
  const TestClient& bystander = rig.join();
};

TEST_F(CursedMatch, AnExceptionEndsOnlyItsMatch) {
  const TestClient& victim = rig.join({.level = "cursed"});
  Puppet& loading = rig.challenged_puppet();
  loading.say(
      net::encode(net::Hello{.cookie = cookie_of(loading), .name = "slow", .level = "cursed"}));
  rig.run(3);
  curse = [] { throw std::logic_error("no"); };
  expect_it_ends(victim, "exception");
  EXPECT_EQ(rig.fate_of(loading), net::Reason::match_failed);
}

TEST_F(CursedMatch, SoDoesOneOnItsFirstTick) {
  curse = [] { throw std::bad_alloc(); };
  expect_it_ends(rig.add_client(rig.address(), {.level = "cursed"}), "exception");
}

TEST_F(CursedMatch, KeepingOverBudgetEndsOnlyItsMatch) {
  const TestClient& victim = rig.join({.level = "cursed"});
  curse = [this] { rig.skip(100ms); };
  expect_it_ends(victim, "budget");
}

TEST_F(CursedMatch, OnePauseEndsNothingAndIsNotMadeUpFor) {
  const TestClient& lucky = rig.join({.level = "cursed"});
  curse = [this, paused = false]() mutable { rig.skip(std::exchange(paused, true) ? 0s : 5s); };
  rig.run(2);
  expect_every_snapshot(rig, lucky, 2);
  EXPECT_EQ(rig.host.vitals().overruns, 1U);
  EXPECT_TRUE(rig.join().is(Status::playing));
}

TEST_F(CursedMatch, AnOverloadedServerRefusesNewcomersAndKeepsItsPlayers) {
  const TestClient& heavy = rig.join({.level = "cursed"});
  curse = [this] { rig.skip(32ms); };
  rig.run(3 * kRigTickRate);
  EXPECT_FALSE(rig.host.vitals().has_room);
  expect_refusal(rig, {}, net::Reason::overloaded);
  EXPECT_TRUE(rig.join({.secret = heavy.client.session().secret}).is(Status::playing));
  EXPECT_TRUE(bystander.is(Status::playing));

  curse = [] {};
  rig.run(kRigTickRate);
  EXPECT_TRUE(rig.join().is(Status::playing));
}

TEST(APortThatComesBack, GetsNothingOfTheConnectionThatItLastHad) {
  Rig rig;
  const net::Address port = UdpSocket().address();
  const auto play_from_port = [&] {
    Puppet puppet{net::Endpoint(net::Limits())};
    puppet.endpoint.listen(port);
    puppet.endpoint.connect(rig.address(), net::kGreeting, rig.now());
    const auto run = [&](int ticks) {
      for (; ticks > 0; --ticks) {
        puppet.take_turn(rig.now());
        rig.run(1);
      }
    };
    run(5);
    puppet.say(net::encode(net::Hello{cookie_of(puppet), "puppet"}));
    puppet.say(net::encode(net::Ready{}));
    run(15 * kRigTickRate);  // in which the server gives up on any earlier connection
    return puppet.farewell;
  };
  EXPECT_FALSE(play_from_port());
  EXPECT_FALSE(play_from_port());
}

// A player strolls in a match of their own, while someone else misbehaves.
class Neighbour : public testing::Test {
 protected:
  void expect_no_harm() {
    player.steer = stroll(1);
    rig.run(kRigTickRate);
    player.errors.clear();
    expect_every_snapshot(rig, player, 12);
    // There is one for each input that the server used.
    EXPECT_THAT(player.errors, testing::SizeIs(12 * kRigTickRate));
  }

  Rig rig{yard_with({monsters_of("civilian", 8)})};
  TestClient& player = rig.join({.match = "quiet"});
};

TEST_F(Neighbour, WhoFloodsIsDroppedAndCostsOthersNothing) {
  Puppet& flooder = rig.playing_puppet();
  rig.on_each_tick([&] {
    for (int sent = 0; sent < 1000 && !flooder.farewell; ++sent) {
      flooder.say(net::encode(net::InputBatch{}), net::Channel::unreliable);
    }
  });
  expect_no_harm();
  EXPECT_EQ(rig.fate_of(flooder), net::Reason::flooding);
  EXPECT_EQ(rig.host.vitals().disconnects.at("flooding"), 1U);
}

TEST_F(Neighbour, WhoStallsCostsOthersNothing) {
  rig.join().frozen = true;
  expect_no_harm();
  EXPECT_EQ(rig.host.vitals().held_seats, 1U);
}

TEST_F(Neighbour, WhoSendsMoreJunkThanTheSocketHoldsIsShutOut) {
  const UdpSocket stranger;
  int ticks = 0;
  rig.on_each_tick([&] {
    // Only now and then, to keep the test short.
    for (int sent = 0; ticks % 100 == 0 && sent < 30'000; ++sent) {
      stranger.send(rig.address(), Datagram(std::size_t{20} * (sent % 3)));
    }
    ++ticks;
  });
  expect_no_harm();
  EXPECT_GT(rig.host.vitals().discards.at("kernel"), 90'000U);
  EXPECT_GT(rig.host.vitals().discards.at("stray"), 0U);
}

}  // namespace
}  // namespace ghould
