#include <algorithm>
#include <map>

#include <gtest/gtest.h>

#include "tests/network/codec_scene.h"

namespace ghould {
namespace {

// Loses, repeats and reorders what it carries.
template <typename Item>
struct BadLink {
  void put(const Item& item) {
    for (int copy = 0; copy < 2; ++copy) {
      if (random.fraction() < (copy == 0 ? 1 - loss : 0.2F)) {
        in_flight.emplace(now + random.below(12), item);
      }
    }
  }

  std::vector<Item> take() {
    std::vector<Item> due;
    for (++now; !in_flight.empty() && in_flight.begin()->first <= now;) {
      due.push_back(in_flight.extract(in_flight.begin()).mapped());
    }
    return due;
  }

  Random random;
  float loss = 0;
  std::uint64_t now = 0;
  std::multimap<std::uint64_t, Item> in_flight;
};

class CodecOnABadLink : public testing::TestWithParam<int> {};

TEST_P(CodecOnABadLink, DecodesExactlyWhatWasSentAndEndsUpAgreeing) {
  const int seed = GetParam();
  const std::size_t count = std::array{3, 12, 90, 900}[seed % 4];
  const std::size_t room = seed % 3 == 0 ? ClientView::kLeastRoom : kFullRoom;
  CodecScene codec(count, 2000, seed, seed % 2 == 0 ? 0xFFFF'FF80 : 0xFF80);
  BadLink<Datagram> down{Random(seed, 1), 0.05F * static_cast<float>(seed)};
  BadLink<std::uint16_t> up{Random(seed, 2), down.loss};
  std::map<Tick, std::pair<net::FrameHeader, std::vector<net::Record>>> truth;
  int decoded = 0;
  for (int step = 0; step < 400; ++step) {
    codec.walk();
    codec.upheave();
    down.put(codec.send(room));
    truth[codec.tick] = {codec.header, codec.relevant};
    for (const Datagram& bytes : down.take()) {
      if (const net::Frame* frame = codec.receive(bytes)) {
        const auto& [header, records] = truth.at(frame->header.tick);
        ASSERT_EQ(frame->header, header);
        for (const net::Track& track : frame->tracks) {
          const auto sent =
              std::ranges::lower_bound(records, track.record.id, {}, &net::Record::id);
          ASSERT_TRUE(sent != records.end() && *sent == track.record);
        }
        ++decoded;
        if (step < 100 || step > 250) {  // in between, the baseline grows too old to use
          up.put(net::wrapped(frame->header.tick));
        }
      }
    }
    for (const std::uint16_t tick : up.take()) {
      codec.view.acknowledge(tick);
    }
  }
  EXPECT_GT(decoded, 60);
  for (int step = 0; step < 600 && (step == 0 || !codec.client_agrees()); ++step) {
    codec.send_and_acknowledge(room);
  }
  EXPECT_TRUE(codec.client_agrees());
}

INSTANTIATE_TEST_SUITE_P(Seeds, CodecOnABadLink, testing::Range(0, 12));

TEST(Codec, RoundsToTheNearestCentimetreFarFromTheOrigin) {
  Random random(1);
  for (int sample = 0; sample < 1000; ++sample) {
    const EntityState state{.id = 1, .position = Vec3(7000, -7000, 3) * random.fraction()};
    const Vec3 error = glm::abs(net::Record::of(state).state().position - state.position);
    ASSERT_LE(std::max({error.x, error.y, error.z}), 0.0055F);
  }
}

TEST(Codec, ACrowdedViewIsCompleteInEverySnapshotAndStaysUnder14KilobytesASecond) {
  constexpr std::size_t kEnetHeaders = 10;
  CodecScene codec(200, 100, 1);
  std::size_t bytes = 0;
  for (int step = -60; step < 300; ++step) {  // the first 2 s are the join
    codec.walk();
    const Datagram snapshot = codec.send();
    codec.receive(snapshot);
    codec.view.acknowledge(net::wrapped(codec.tick - 2));
    if (step >= 0) {
      ASSERT_TRUE(codec.client_agrees());
      bytes += snapshot.size() + kEnetHeaders;
    }
  }
  RecordProperty("bytes_per_second", static_cast<int>(bytes / 10));
  EXPECT_LE(bytes / 10, 14'000U);
}

TEST(Codec, WhenFarMoreIsRelevantThanFitsTheNearestAreAlwaysSentAndNoneStarves) {
  CodecScene codec(2000, 2000, 1);
  const auto distance = [&](const auto& entry) {
    return glm::distance(entry.second.position, codec.viewer.position);
  };
  const EntityId nearest = std::ranges::min_element(codec.states, {}, distance)->first;
  constexpr int kSteps = 400;
  std::map<EntityId, int> times_sent;
  for (int step = 0; step < kSteps; ++step) {
    for (auto& [id, state] : codec.states) {
      state.position.y += 0.01F;
    }
    for (const net::Track& track : codec.send_and_acknowledge().tracks) {
      ++times_sent[track.record.id];
    }
  }
  EXPECT_EQ(times_sent[nearest], kSteps);
  for (const auto& [id, state] : codec.states) {
    ASSERT_GE(times_sent[id], 2);
  }
}

TEST(Codec, ALateAcknowledgementOfAnEarlierRemovalDoesNotLeaveAGhost) {
  CodecScene codec(3, 10, 1);
  const EntityId flickering = codec.states.begin()->first;
  codec.send_and_acknowledge();
  codec.hidden = flickering;
  codec.receive(codec.send());
  const Tick first_removal = codec.tick;
  codec.hidden = kNoEntity;
  codec.receive(codec.send());
  codec.hidden = flickering;
  codec.send();
  codec.view.acknowledge(net::wrapped(first_removal));
  codec.receive(codec.send());
  EXPECT_TRUE(codec.client_agrees());
}

}  // namespace
}  // namespace ghould
