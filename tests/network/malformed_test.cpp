#include <gmock/gmock.h>

#include "protocol/error.h"
#include "protocol/messages/flat_buffer.h"
#include "tests/network/codec_scene.h"
#include "tests/network/rig.h"
#include "wire/inputs_generated.h"
#include "wire/session_generated.h"

namespace ghould {
namespace {

using net::Channel;
using net::Reason;

template <typename Native>
Datagram packed(const Native& message) {
  flatbuffers::FlatBufferBuilder builder;
  return net::finish_copy(builder, Native::TableType::Pack(builder, &message));
}

Datagram inputs_of(std::size_t count, int gait, int buttons = 0) {
  wire::InputsT message;
  message.inputs.assign(
      count, {0, 0, 0, 0, static_cast<wire::Gait>(gait), 0, static_cast<wire::Buttons>(buttons)});
  return packed(message);
}

Datagram ready_labelled(int kind) {
  flatbuffers::FlatBufferBuilder builder;
  const auto body = wire::CreateReady(builder).Union();
  return net::finish_copy(
      builder, wire::CreateClientMessage(builder, static_cast<wire::ToServer>(kind), body));
}

Datagram first_snapshot_with(const Datagram& changes, const std::vector<wire::Entity>& added = {},
                             std::uint8_t baseline_age = 0) {
  wire::SnapshotT message;
  message.header = std::make_unique<wire::SnapshotHeader>(1, 0, 0, baseline_age, 0);
  message.changes = changes;
  message.added = added;
  return packed(message);
}

// Damages `valid` in many ways, and returns how many of those `decode` refused.
int count_refused_mutations(const Datagram& valid, const std::function<void(net::Bytes)>& decode) {
  decode(valid);
  Random random(valid.size());
  int refused = 0;
  for (int trial = 0; trial < 2000; ++trial) {
    Datagram bytes = valid;
    for (std::uint64_t left = 1 + random.below(3); left > 0; --left) {
      bytes[random.below(bytes.size())] = static_cast<std::uint8_t>(random.next() >> trial % 64);
    }
    const auto kept = static_cast<int>(trial % 8 == 0 ? random.below(bytes.size()) : bytes.size());
    try {
      decode(Datagram(bytes.begin(), bytes.begin() + kept));
    } catch (const Error&) {
      ++refused;
    }
  }
  return refused;
}

TEST(Malformed, DamagedMessagesAreDecodedOrRefusedAndNothingElse) {
  const auto stage = yard_with();
  const Datagram chunk(20, 1);
  for (const net::ServerMessage& message : std::initializer_list<net::ServerMessage>{
           net::Challenge{1}, net::NavChunk{chunk}, net::Joined{1, 2, 3, {{2, "ann"}}},
           net::Welcome{1, "yard", 2, 3, 4, stage->movement(), stage->catalog()},
           net::News{1, {{2, "ann"}}, {{}, {}}}}) {
    EXPECT_GT(count_refused_mutations(net::encode(message), net::decode_server_message), 200);
  }
  EXPECT_GT(count_refused_mutations(net::encode(net::Hello{1, "ann"}), net::decode_client_message),
            200);
  EXPECT_GT(count_refused_mutations(inputs_of(3, 1), net::decode_input_batch), 200);

  CodecScene scene(12, 50, 1);
  scene.send_and_acknowledge();
  scene.walk();
  scene.spawn();
  scene.states.erase(scene.states.begin());
  const auto read = [&](net::Bytes bytes) { net::SnapshotReader(scene.reader).read(bytes); };
  EXPECT_GT(count_refused_mutations(scene.send(), read), 200);
}

TEST(Malformed, AnInputArrivesAsItWasSentExceptThatNobodyAimsBackwards) {
  const Input input{1, -2, 3, Gait::crouch, -4, 5, 15};
  const net::InputBatch sent{.count = 3, .inputs = {input, {.pitch = 30'000}, {.pitch = -30'000}}};
  const net::InputBatch heard = net::decode_input_batch(net::encode(sent));
  EXPECT_EQ(heard.inputs[0], input);
  EXPECT_EQ(heard.inputs[1].pitch, 16'384);
  EXPECT_EQ(heard.inputs[2].pitch, -16'384);
}

TEST(Malformed, SnapshotsThatPassTheVerifierAreStillRangeChecked) {
  const auto entity = [](EntityId id, int x) {
    return wire::Entity(id, x, 0, 0, 0, 0, 0, 0, 0, 0);
  };
  EXPECT_NO_THROW(net::SnapshotReader(0).read(first_snapshot_with({0}, {entity(1, 0)})));
  for (const Datagram& bytes : {
           first_snapshot_with({1}),                                      // a missing difference
           first_snapshot_with({0, 0}),                                   // a spare byte
           first_snapshot_with({0x10, 1}),                                // a fifth field of four
           first_snapshot_with({1, 0x80, 0x80, 0x80, 0x80, 0x80, 0x01}),  // more than 32 bits
           first_snapshot_with({1, 0x01}),                                // NaN
           first_snapshot_with({0}, {}, 1),                               // no such baseline
           first_snapshot_with({0}, {entity(kNoEntity, 0)}),
           first_snapshot_with({0}, {entity(1, 2'000'000'000)}),
           first_snapshot_with({0}, {entity(1, 0), entity(1, 0)}),
       }) {
    EXPECT_THROW(net::SnapshotReader(0).read(bytes), Error);
  }
}

// While a player on the same server must get every snapshot.
class BadClient : public testing::Test {
 protected:
  void TearDown() override {
    const std::uint64_t ticks = bystander.client.tick() - first_tick;
    EXPECT_TRUE(bystander.is(client::Status::playing));
    EXPECT_GT(ticks, 0U);
    EXPECT_EQ(bystander.client.statistics().snapshots, ticks);
    EXPECT_EQ(rig.host.rooms().seats_taken(), 1U);
  }

  Rig rig;
  const TestClient& bystander = rig.join();
  Tick first_tick = bystander.client.tick();
};

TEST_F(BadClient, IsDroppedForAMalformedHandshake) {
  for (const Datagram& bytes :
       {Datagram(), Datagram(40, 0xFF), Datagram(40, 0), ready_labelled(0), ready_labelled(1),
        ready_labelled(99), net::encode(net::Hello{1, "again"})}) {
    Puppet& puppet = rig.welcomed_puppet();
    puppet.say(bytes);
    EXPECT_EQ(rig.fate_of(puppet), Reason::malformed);
  }
}

TEST_F(BadClient, IsDroppedForMalformedInputs) {
  for (const Datagram& bytes :
       {Datagram(), Datagram(40, 0xFF), inputs_of(9, 0), inputs_of(1, 3), inputs_of(1, 0, 16)}) {
    Puppet& puppet = rig.playing_puppet();
    puppet.say(bytes, Channel::unreliable);
    EXPECT_EQ(rig.fate_of(puppet), Reason::malformed);
  }
}

TEST_F(BadClient, IsDroppedForAMessageOutOfTurn) {
  Puppet& early = rig.welcomed_puppet();
  early.say(net::encode(net::Credentials{}));
  Puppet& greedy = rig.welcomed_puppet();
  greedy.say(net::encode(net::NavRequest{}));
  greedy.say(net::encode(net::NavRequest{}));
  Puppet& twice = rig.playing_puppet();
  twice.say(net::encode(net::Ready{}));
  for (const Puppet* puppet : {&early, &greedy, &twice}) {
    EXPECT_EQ(rig.fate_of(*puppet), Reason::malformed);
  }
}

TEST_F(BadClient, IsDroppedForFlooding) {
  Puppet& puppet = rig.playing_puppet();
  rig.on_each_tick([&puppet, bytes = inputs_of(8, 0)] {
    for (int message = 0; message < 100; ++message) {
      puppet.say(bytes, Channel::unreliable);
    }
  });
  EXPECT_EQ(rig.fate_of(puppet, 2), Reason::flooding);
}

TEST_F(BadClient, GainsNothingByGarbageThatIsNotEvenENet) {
  const UdpSocket stranger;
  Random random(1);
  for (int tick = 0; tick < 60; ++tick) {
    for (const std::size_t size : {0, 0, 1, 3, 50, 1200, 5000, 5000}) {
      Datagram bytes(size);
      std::ranges::generate(bytes, [&] { return static_cast<std::uint8_t>(random.next()); });
      stranger.send(rig.address(), bytes);
    }
    rig.run(1);
  }
}

}  // namespace
}  // namespace ghould
