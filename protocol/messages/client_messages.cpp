#include "protocol/messages/client_messages.h"

#include "protocol/messages/flat_buffer.h"
#include "wire/inputs_generated.h"
#include "wire/session_generated.h"

namespace ghould::net {
namespace {

auto pack(flatbuffers::FlatBufferBuilder& builder, const Hello& hello) {
  return wire::CreateHello(builder, hello.cookie, builder.CreateString(hello.name));
}

auto pack(flatbuffers::FlatBufferBuilder& builder, NavRequest /*request*/) {
  return wire::CreateNavRequest(builder);
}

auto pack(flatbuffers::FlatBufferBuilder& builder, Ready /*ready*/) {
  return wire::CreateReady(builder);
}

template <typename Body>
auto to_server(flatbuffers::FlatBufferBuilder& builder, flatbuffers::Offset<Body> body) {
  return wire::CreateClientMessage(builder, wire::ToServerTraits<Body>::enum_value, body.Union());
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
  for (std::size_t index = 0; index < batch.count; ++index) {
    const Input& input = batch.inputs[index];
    inputs[index] = {input.move_x, input.move_z, input.facing, static_cast<wire::Gait>(input.gait)};
  }
  flatbuffers::FlatBufferBuilder builder;
  const auto packed = builder.CreateVectorOfStructs(inputs.data(), batch.count);
  return finish_copy(builder,
                     wire::CreateInputs(builder, batch.acknowledged, batch.newest, packed));
}

ClientMessage decode_client_message(std::span<const std::uint8_t> bytes) {
  const auto& message = verified_root<wire::ClientMessage>(bytes);
  if (const auto* hello = message.body_as_Hello()) {
    return Hello{hello->cookie(), hello->name()->str()};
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
    expect(input->gait() <= wire::Gait::MAX, "an unknown gait");
    batch.inputs[batch.count++] = {input->move_x(), input->move_z(), input->facing(),
                                   static_cast<Gait>(input->gait())};
  }
  return batch;
}

}  // namespace ghould::net
