#include <fstream>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "protocol/messages/client_messages.h"
#include "protocol/messages/server_messages.h"
#include "protocol/snapshot/snapshot_reader.h"
#include "protocol/snapshot/snapshot_writer.h"
#include "tests/support/process.h"

namespace ghould::net {
namespace {

constexpr std::uint64_t kCookie = 0x0123'4567'89AB'CDEF;
constexpr Secret kSecret{17, 34};
constexpr PublicKey kPublicKey{9, 8, 7};

nlohmann::json golden(const char* group) {
  std::ifstream file(source_path("tests/bindings/golden_packets.json"));
  return nlohmann::json::parse(file).at(group);
}

std::string hex_of(std::span<const std::uint8_t> bytes) {
  return fmt::format("{:02x}", fmt::join(bytes, ""));
}

std::vector<std::uint8_t> bytes_of(const std::string& hex) {
  std::vector<std::uint8_t> bytes;
  for (std::size_t digit = 0; digit < hex.size(); digit += 2) {
    bytes.push_back(static_cast<std::uint8_t>(std::stoi(hex.substr(digit, 2), nullptr, 16)));
  }
  return bytes;
}

template <typename Message>
void expect_golden(const char* group, Message (*decode)(std::span<const std::uint8_t>),
                   const std::map<std::string, Message>& messages) {
  const nlohmann::json packets = golden(group);
  EXPECT_EQ(packets.size(), messages.size());
  for (const auto& [name, message] : messages) {
    const std::string hex = packets.at(name).at("bytes");
    EXPECT_EQ(hex_of(encode(message)), hex) << name;
    EXPECT_EQ(hex_of(encode(decode(bytes_of(hex)))), hex) << name;
  }
}

Frame frame_of(const nlohmann::json& meaning) {
  const std::array<float, 3> at = meaning.at("position");
  Frame frame{.header = {meaning.at("tick"), meaning.at("time"), meaning.at("last_input"),
                         Place{{at[0], at[1], at[2]}, meaning.at("polygon")}},
              .removed = meaning.at("removed")};
  frame.header.inputs_waiting = meaning.at("inputs_waiting");
  for (const nlohmann::json& row : meaning.at("entities")) {
    Record record{row.at(0), row.at(1)};
    std::copy(row.begin() + 2, row.end(), record.fields.begin());
    frame.tracks.push_back({record});
  }
  return frame;
}

TEST(GoldenPackets, ToTheServer) {
  expect_golden("to_server", decode_client_message,
                {{"hello", Hello{kCookie, "Zoë"}},
                 {"hello_again", Hello{7, "Zoë", kSecret}},
                 {"hello_spectator", Hello{.cookie = 7, .name = "eye", .spectate = true}},
                 {"hello_to_a_match", Hello{7, "Bo", std::nullopt, false, "crypt", "manor"}},
                 {"credentials", Credentials{kPublicKey, {1, 2, 3}}},
                 {"nav_request", NavRequest{}},
                 {"ready", Ready{}}});
}

TEST(GoldenPackets, Inputs) {
  const Input east{32767, 0, 16384};
  const Input busy{-100, 200, 49152, Gait::crouch, -300, 9, 5};
  const std::array<std::uint16_t, InputBatch::kMaxInputs> view_times{65528, 8};
  expect_golden("inputs", decode_input_batch,
                {{"first", InputBatch{std::nullopt, 1, 1, {east}}},
                 {"wrapping", InputBatch{0, 0, 2, {east, busy}, view_times}}});
}

TEST(GoldenPackets, ToTheClient) {
  const Catalog catalog{
      {{"player", 0.25F, 100, Role::player, 1.75F}, {"ghoul", 0.5F, 60, Role::monster, 2}},
      {{"idle", 2, true}, {"attack", 0.75F, false}},
      {"scream"}};
  const std::array<std::uint8_t, 3> chunk{1, 2, 3};
  const std::vector<NewsItem> items{{NewsItem::Kind::spawn, 4}, {NewsItem::Kind::damage, 1, 2, 25}};
  expect_golden("to_client", decode_server_message,
                {{"challenge", Challenge{kCookie}},
                 {"challenge_with_a_key", Challenge{7, kPublicKey}},
                 {"welcome", Welcome{1000, "yard", 11, 22, 3, {3, 5.5F, 1.25F, 30, 1.5F}, catalog}},
                 {"nav_chunk", NavChunk{chunk}},
                 {"joined", Joined{1040, 2, 65533, {{2, "Zoë"}}, 1, kSecret}},
                 {"joined_a_match", Joined{1040, 2, 9, {{2, "Bo"}}, 1, kSecret, "crypt"}},
                 {"news_of_closing", News{.tick = 9, .closing_in = 25}},
                 {"news_of_a_tuning", News{.tick = 9, .catalog = catalog}},
                 {"news", News{65537, {{4, "Bo"}}, items}},
                 {"insight", Insight{65538, {{1, "chase", 2, 20, 120, 1.5F, {{1, 2, -3}}}}}}});
}

TEST(GoldenPackets, SnapshotsAreWritten) {
  SnapshotWriter writer;
  std::map<Tick, Frame> frames;
  for (const nlohmann::json& packet : golden("snapshots")) {
    Frame frame = frame_of(packet.at("meaning"));
    const Tick age = packet.at("baseline_age");
    const Frame* baseline = age > 0 ? &frames.at(frame.header.tick - age) : nullptr;
    EXPECT_EQ(hex_of(writer.write(frame, baseline)), packet.at("bytes").get<std::string>());
    frames[frame.header.tick] = frame;
  }
  EXPECT_EQ(frames.size(), 5);
}

TEST(GoldenPackets, SnapshotsAreRead) {
  SnapshotReader reader(65533);
  for (const nlohmann::json& packet : golden("snapshots")) {
    SCOPED_TRACE(packet.at("shows").get<std::string>());
    const Frame meant = frame_of(packet.at("meaning"));
    const Frame* read = reader.read(bytes_of(packet.at("bytes")));
    ASSERT_NE(read, nullptr);
    EXPECT_EQ(read->header, meant.header);
    EXPECT_EQ(read->removed, meant.removed);
    EXPECT_TRUE(std::ranges::equal(read->tracks, meant.tracks, {}, &Track::record, &Track::record));
  }
}

}  // namespace
}  // namespace ghould::net
