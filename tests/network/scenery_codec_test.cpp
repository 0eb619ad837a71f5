// How snapshots carry doors and projectiles.

#include <gtest/gtest.h>

#include "tests/network/codec_scene.h"

namespace ghould {
namespace {

constexpr Tick kRoundTrip = 6;

void add_doors(CodecScene& codec, EntityId count) {
  for (EntityId id = 10'000; id < 10'000 + count; ++id) {
    codec.states[id] = {id, kCodecDoor, codec.anywhere(), 0, 1};
  }
}

// Returns the size of the snapshot.
std::size_t send_over_a_long_link(CodecScene& codec) {
  const Datagram bytes = codec.send();
  codec.receive(bytes);
  codec.view.acknowledge(net::wrapped(codec.tick - kRoundTrip));
  return bytes.size();
}

bool is_up_to_date(const CodecScene& codec, const EntityState& state) {
  const EntityState* known = codec.world.find(state.id);
  return known != nullptr && *known == net::Record::of(state).state();
}

TEST(SceneryCodec, AThousandDoorsAtRestCostNothingAndOneThatMovesIsSentAtOnce) {
  CodecScene bare(0, 300, 1);
  CodecScene codec(0, 300, 1);
  add_doors(codec, 1000);
  for (int step = 0; step < 200; ++step) {
    send_over_a_long_link(bare);
    send_over_a_long_link(codec);
  }
  EXPECT_TRUE(codec.client_agrees());
  EXPECT_EQ(send_over_a_long_link(codec), send_over_a_long_link(bare));

  codec.states.rbegin()->second.animation = {1, codec.tick};
  codec.send();  // which is lost
  send_over_a_long_link(codec);
  EXPECT_TRUE(codec.client_agrees());
}

TEST(SceneryCodec, InAHordeAndAHailOfShotsNearbyDoorsAndProjectilesAreNeverStale) {
  constexpr float kNear = 8;
  constexpr int kFlight = 30;
  constexpr int kShotsATick = 20;
  CodecScene codec(2000, 200, 1);
  add_doors(codec, 1000);
  EntityId next_shot = 1U << 31U;
  std::array<int, 4> checked{};
  for (int step = 0; step < 300; ++step) {
    codec.walk();
    for (int shot = 0; shot < kShotsATick; ++shot, ++next_shot) {
      codec.states[next_shot] = {next_shot, kCodecProjectile, codec.anywhere(), 0, 1};
      codec.states.erase(next_shot - kFlight * kShotsATick);
    }
    for (auto& [id, state] : codec.states) {
      if (state.type == kCodecProjectile) {
        state.position.x += 0.5F;
      } else if (state.type == kCodecDoor && codec.random.below(200) == 0) {
        state.animation = {static_cast<ClipId>(1 - state.animation.clip), codec.tick};
      }
    }
    send_over_a_long_link(codec);
    for (const auto& [id, state] : codec.states) {
      const bool is_near = glm::distance(state.position, codec.viewer.position) < kNear;
      if (step > 150 && is_near && state.type >= kCodecDoor) {
        ASSERT_TRUE(is_up_to_date(codec, state)) << step << ' ' << id;
        ++checked.at(state.type);
      }
    }
    for (const EntityState& known : codec.world.entities()) {
      if (known.type == kCodecProjectile) {
        ASSERT_TRUE(codec.states.contains(known.id) &&
                    is_up_to_date(codec, codec.states[known.id]));
      }
    }
  }
  EXPECT_GT(checked[kCodecDoor], 100);
  EXPECT_GT(checked[kCodecProjectile], 100);
}

TEST(SceneryCodec, AThousandThatLeaveTogetherAreForgottenWithoutWaitingForEachRoundTrip) {
  CodecScene codec(1000, 300, 1);
  for (int step = 0; step < 200; ++step) {
    send_over_a_long_link(codec);
  }
  ASSERT_TRUE(codec.client_agrees());
  codec.states.clear();
  for (int step = 0; step < 20; ++step) {
    send_over_a_long_link(codec);
  }
  EXPECT_TRUE(codec.client_agrees());
}

}  // namespace
}  // namespace ghould
