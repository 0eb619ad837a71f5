#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "protocol/crypto/key.h"
#include "protocol/messages/secret.h"
#include "protocol/movement.h"

// What a client sends. session.fbs and inputs.fbs explain the fields.
namespace ghould::net {

struct Hello {
  std::uint64_t cookie = 0;
  std::string name;  // as it came, so that a bad one can be refused for what it is
  std::optional<Secret> secret;
  bool spectate = false;
  std::string match;  // as it came, too
  std::string level;  // and this
};
struct Credentials {
  PublicKey public_key{};
  std::vector<std::uint8_t> box;
};
struct NavRequest {};
struct Ready {};
struct GameMessage {
  static constexpr std::size_t kMostBytes = 400;

  std::string bytes;
};

using ClientMessage = std::variant<Hello, NavRequest, Ready, Credentials, GameMessage>;

struct InputBatch {
  static constexpr std::size_t kMaxInputs = 8;

  std::optional<std::uint16_t> acknowledged;
  std::uint16_t newest = 0;
  std::size_t count = 0;
  std::array<Input, kMaxInputs> inputs{};
  std::optional<std::array<std::uint16_t, kMaxInputs>> view_times;
};

std::vector<std::uint8_t> encode(const ClientMessage& message);
std::vector<std::uint8_t> encode(const InputBatch& batch);

// These throw Error unless the message is well formed.
ClientMessage decode_client_message(std::span<const std::uint8_t> bytes);
InputBatch decode_input_batch(std::span<const std::uint8_t> bytes);

}  // namespace ghould::net
