#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "protocol/crypto/key.h"
#include "protocol/entity.h"
#include "protocol/messages/secret.h"
#include "protocol/movement.h"

// What the server sends on the reliable channel. session.fbs explains the fields.
namespace ghould::net {

constexpr std::uint32_t kMaxNavBytes = 1U << 30U;

struct Challenge {
  std::uint64_t cookie = 0;
  std::optional<PublicKey> public_key;
};

struct Welcome {
  std::uint16_t time = 0;
  std::string level_name;
  std::uint64_t level_hash = 0;
  std::uint64_t nav_hash = 0;
  std::uint32_t nav_size = 0;
  MovementRules movement;
  Catalog catalog;
};

struct NavChunk {
  std::span<const std::uint8_t> bytes;  // once decoded, a part of the message's own bytes
};

struct PlayerName {
  EntityId id = kNoEntity;
  std::string name;
};

struct Joined {
  std::uint16_t time = 0;
  EntityId player = kNoEntity;
  Tick tick = 0;
  std::vector<PlayerName> players;
  std::uint8_t alert_level = 1;
  std::optional<Secret> secret;
  std::string match;
};

struct NewsItem {
  enum class Kind : std::uint8_t { spawn, death, leave, cue, damage, radio, alert };

  Kind kind = Kind::spawn;
  EntityId subject = kNoEntity;
  EntityId other = kNoEntity;
  std::uint32_t value = 0;
};

struct News {
  static constexpr std::size_t kMostStateBytes = 4096;

  Tick tick = 0;
  std::vector<PlayerName> players;
  std::vector<NewsItem> items;
  std::optional<std::uint16_t> closing_in;
  std::optional<Catalog> catalog;
  std::optional<std::string> mode_state;
  std::vector<std::string> messages;
  std::optional<float> pace;
};

struct Thought {
  static constexpr std::size_t kMostCorners = 12;

  EntityId id = kNoEntity;
  std::string state;
  EntityId target = kNoEntity;
  float sight_range = 0;
  float sight_cone = 0;
  float circle = 0;
  std::vector<Vec3> route;
};

struct Insight {
  static constexpr std::size_t kMostThoughts = 256;

  Tick tick = 0;
  std::vector<Thought> thoughts;
};

using ServerMessage = std::variant<Challenge, Welcome, NavChunk, Joined, News, Insight>;

std::vector<std::uint8_t> encode(const ServerMessage& message);
// Throws Error unless the message is well formed. All its text comes out plain.
ServerMessage decode_server_message(std::span<const std::uint8_t> bytes);

std::uint64_t nav_hash(std::span<const std::uint8_t> nav_bytes);

}  // namespace ghould::net
