#include <algorithm>
#include <variant>

#include "protocol/crypto/key_exchange.h"
#include "protocol/messages/client_messages.h"
#include "protocol/messages/plain_text.h"
#include "tests/fuzz/tape.h"

namespace ghould::fuzz {
namespace {

const net::KeyRing& rotated_ring() {
  static const net::KeyRing ring = net::KeyRing::generate().rotated();
  return ring;
}

void hear_client_message(Bytes bytes) {
  const net::ClientMessage message = net::decode_client_message(bytes);
  if (const auto* hello = std::get_if<net::Hello>(&message)) {
    require(!net::is_player_name(hello->name) || hello->name.find('\n') == std::string::npos,
            "a name stays on its line of the log");
  } else if (const auto* credentials = std::get_if<net::Credentials>(&message)) {
    require(!net::ServerExchange().accept(*credentials, rotated_ring()),
            "credentials for another exchange get nobody in");
  }
}

void hear_inputs(Bytes bytes) {
  const net::InputBatch batch = net::decode_input_batch(bytes);
  require(net::decode_input_batch(net::encode(batch)).inputs == batch.inputs,
          "inputs survive a round trip");
}

void read_key_file(Bytes bytes) {
  const auto ring = net::KeyRing::parse(text_of(bytes), "keys");
  require(net::KeyRing::parse(ring.text(), "keys") == ring, "keys survive a round trip");
}

void present(const net::Token& token) {
  const net::ServerExchange server;
  const auto accepted = server.accept(
      net::ClientExchange::answer(server.public_key(), token).credentials, rotated_ring());
  const bool is_genuine = std::ranges::any_of(rotated_ring().keys(), [&](const net::Key& key) {
    return net::secret_of(token.ticket, key) == token.secret;
  });
  require(accepted.has_value() == is_genuine, "a token is accepted if and only if it is genuine");
  require(!accepted || accepted->ticket == token.ticket, "a token grants what it says");
}

void present_token(Bytes bytes) {
  present(net::Token::parse(text_of(bytes)));
}

// What a faulty backend might mint.
void present_ticket(Bytes bytes) {
  if (const auto ticket = net::decode_ticket(bytes)) {
    present({*ticket, net::secret_of(*ticket, rotated_ring().keys().back())});
  }
}

// Each piece arrives bare, then sealed and changed, and then twice as it was sealed.
void open_sealed_messages(Bytes bytes) {
  net::Cipher sender({1}, {2});
  net::Cipher receiver({2}, {1});
  Buffer scratch;
  for (Tape tape(bytes); tape.has_more();) {
    const auto channel = static_cast<net::Channel>(tape.byte() % 2);
    const Buffer plain = tape.piece();
    require(!receiver.open(channel, plain, scratch), "a message that was not sealed is refused");
    Buffer sealed;
    sender.seal(channel, plain, sealed);
    Buffer changed = sealed;
    changed[tape.byte() % changed.size()] ^= tape.byte() | 1U;
    require(!receiver.open(channel, changed, scratch), "a changed message is refused");
    const auto opened = receiver.open(channel, sealed, scratch);
    require(opened && std::ranges::equal(*opened, plain), "a sealed message opens");
    require(!receiver.open(channel, sealed, scratch), "a message opens only once");
  }
}

}  // namespace

Target from_client_target() {
  const net::Ticket ticket{.expires = net::WallTime(net::kUsualTokenLife),
                           .player = "Zoë",
                           .match = "cellar",
                           .server = "eu-1"};
  const std::string token = net::mint_token(rotated_ring(), ticket);
  const net::Credentials credentials =
      net::ClientExchange::answer(net::KeyPair().shown, net::Token::parse(token)).credentials;
  const net::InputBatch batch{.acknowledged = 3, .newest = 9, .count = 2, .view_times = {{1, 2}}};
  Buffer messages{1};
  append_piece(messages, net::encode(batch));
  return {{{hear_client_message,
            {net::encode(net::Hello{7, "Zoë", net::Secret{}, true, "cellar", "hall"}),
             net::encode(net::NavRequest{}), net::encode(net::Ready{}), net::encode(credentials)}},
           {hear_inputs, {net::encode(batch)}},
           {read_key_file, {buffer_of(rotated_ring().text())}},
           {present_token, {buffer_of(token)}},
           {present_ticket, {net::encode(ticket)}},
           {open_sealed_messages, {messages}}}};
}

}  // namespace ghould::fuzz
