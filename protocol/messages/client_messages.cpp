#include "protocol/messages/client_messages.h"

#include <algorithm>

#include "protocol/messages/game_message.h"
#include "protocol/messages/secret_wire.h"
#include "wire/inputs_generated.h"
#include "wire/session_generated.h"

namespace ghould::net {
namespace {

auto pack(flatbuffers::FlatBufferBuilder& builder, const Hello& hello) {
  const wire::Secret secret = to_wire(hello.secret.value_or(Secret{}));
  const auto name = builder.CreateString(hello.name);
  const auto match = optional_string(builder, hello.match);
  const auto level = optional_string(builder, hello.level);
  return wire::CreateHello(builder, hello.cookie, name, hello.secret ? &secret : nullptr,
                           hello.spectate, match, level);
}

auto pack(flatbuffers::FlatBufferBuilder& builder, const Credentials& credentials) {
  const auto key = pack_key(builder, credentials.public_key);
  return wire::CreateCredentials(builder, key, builder.CreateVector(credentials.box));
}

auto pack(flatbuffers::FlatBufferBuilder& builder, NavRequest /*request*/) {
  return wire::CreateNavRequest(builder);
}

auto pack(flatbuffers::FlatBufferBuilder& builder, Ready /*ready*/) {
  return wire::CreateReady(builder);
}

auto pack(flatbuffers::FlatBufferBuilder& builder, const GameMessage& message) {
  return wire::CreateGameMessage(builder, pack_bytes(builder, message.bytes));
}

template <typename Body>
auto to_server(flatbuffers::FlatBufferBuilder& builder, flatbuffers::Offset<Body> body) {
  return wire::CreateClientMessage(builder, wire::ToServerTraits<Body>::enum_value, body.Union());
}

wire::Input input_to_wire(const Input& input) {
  return {input.move_x,
          input.move_z,
          input.facing,
          input.pitch,
          static_cast<wire::Gait>(input.gait),
          input.voice,
          static_cast<wire::Buttons>(input.buttons)};
}

Input from_wire(const wire::Input& input) {
  // Any further would aim behind the player.
  constexpr std::int16_t kStraightUp = 1 << 14;
  expect(input.gait() <= wire::Gait::MAX, "an unknown gait");
  expect(input.buttons() <= wire::Buttons::ANY, "an unknown button");
  return {input.move_x(),
          input.move_z(),
          input.facing(),
          static_cast<Gait>(input.gait()),
          std::clamp<std::int16_t>(input.pitch(), -kStraightUp, kStraightUp),
          input.voice(),
          static_cast<std::uint8_t>(input.buttons())};
}

}  // namespace

std::vector<std::uint8_t> encode(const ClientMessage& message) {
  flatbuffers::FlatBufferBuilder builder;
  return finish_copy(
      builder, std::visit([&](const auto& body) { return to_server(builder, pack(builder, body)); },
                          message));
}

std::vector<std::uint8_t> encode(const InputBatch& batch) {
  std::array<wire::Input, InputBatch::kMaxInputs> inputs;
  std::ranges::transform(std::span(batch.inputs).first(batch.count), inputs.begin(), input_to_wire);
  flatbuffers::FlatBufferBuilder builder;
  const auto packed = builder.CreateVectorOfStructs(inputs.data(), batch.count);
  const auto view_times =
      batch.view_times ? builder.CreateVector(batch.view_times->data(), batch.count) : 0;
  return finish_copy(
      builder, wire::CreateInputs(builder, batch.acknowledged, batch.newest, packed, view_times));
}

ClientMessage decode_client_message(std::span<const std::uint8_t> bytes) {
  const auto& message = verified_root<wire::ClientMessage>(bytes);
  if (const auto* hello = message.body_as_Hello()) {
    return Hello{hello->cookie(),
                 hello->name()->str(),
                 secret_from(hello->secret()),
                 hello->spectate(),
                 flatbuffers::GetString(hello->match()),
                 flatbuffers::GetString(hello->level())};
  }
  if (const auto* credentials = message.body_as_Credentials()) {
    return Credentials{key_from(*credentials->public_key()),
                       {credentials->box()->begin(), credentials->box()->end()}};
  }
  if (const auto* own = message.body_as_GameMessage()) {
    return GameMessage{bytes_from(*own->bytes(), GameMessage::kMostBytes)};
  }
  if (message.body_as_NavRequest() != nullptr) {
    return NavRequest{};
  }
  expect(message.body_as_Ready() != nullptr, "an unknown kind of message");
  return Ready{};
}

InputBatch decode_input_batch(std::span<const std::uint8_t> bytes) {
  const auto& message = verified_root<wire::Inputs>(bytes);
  expect(message.inputs()->size() <= InputBatch::kMaxInputs, "too many inputs in one message");
  InputBatch batch{message.acknowledged(), message.newest()};
  for (const wire::Input* input : *message.inputs()) {
    batch.inputs[batch.count++] = from_wire(*input);
  }
  if (const auto* times = message.view_times()) {
    expect(times->size() == batch.count, "the inputs and their view times differ in number");
    std::copy(times->begin(), times->end(), batch.view_times.emplace().begin());
  }
  return batch;
}

}  // namespace ghould::net
