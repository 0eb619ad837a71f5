#include "tests/fuzz/visitor.h"

#include <array>
#include <utility>

#include "protocol/crypto/key_exchange.h"

namespace ghould::fuzz {
namespace {

Buffer changed_by(Tape& tape, Buffer bytes) {
  for (int changes = tape.byte() % 4; changes > 0 && !bytes.empty(); --changes) {
    const std::size_t place = tape.byte() % bytes.size();
    bytes[place] = tape.byte();
  }
  return bytes;
}

// Who someone says that they are, as one byte of the tape chooses.
struct Claims {
  explicit Claims(unsigned bits)
      : match(std::array{"", "a", "b", "c"}[bits % 4]),
        level((bits & 4U) != 0 ? "hall" : ""),
        spectates((bits & 8U) != 0),
        returns((bits & 16U) != 0),
        reuses_token((bits & 32U) != 0) {}

  std::string match;
  std::string level;
  bool spectates;
  bool returns;
  bool reuses_token;
};

}  // namespace

Visitor::Visitor(const Rig& rig, std::optional<net::KeyRing> keys)
    : rig_(rig), keys_(std::move(keys)) {}

void Visitor::connect_client(Tape& tape) {
  const Claims claims(tape.byte());
  vanish();
  if (!claims.reuses_token) {
    token_ = fresh_token();
  }
  client_.emplace(client::Options{.address = socket_.address().text(),
                                  .clock = rig_.clock(),
                                  .secret = claims.returns ? secret_ : std::nullopt,
                                  .spectate = claims.spectates,
                                  .token = token_,
                                  .match = claims.match,
                                  .level = claims.level});
}

void Visitor::connect_puppet() {
  vanish();
  puppet_.emplace(net::Endpoint(net::Limits{}));
  puppet_->endpoint.connect(socket_.address(), net::kGreeting, rig_.now());
}

void Visitor::present_credentials() {
  if (const auto heard = challenge(); heard && heard->public_key) {
    auto exchange =
        net::ClientExchange::answer(*heard->public_key, net::Token::parse(fresh_token()));
    send_message(net::Channel::reliable, net::encode(exchange.credentials));
    cipher_ = std::move(exchange.cipher);
  }
}

void Visitor::say(Tape& tape) {
  const std::size_t kind = tape.byte() % 4;
  const Claims claims(tape.byte());
  const net::Hello hello{challenge().value_or(net::Challenge{}).cookie,
                         "visitor",
                         claims.returns ? secret_ : std::nullopt,
                         claims.spectates,
                         claims.match,
                         claims.level};
  const net::InputBatch batch{0, ++inputs_said_, 2, {input_, input_}, {{0, 0}}};
  const std::array messages{net::encode(hello), net::encode(net::NavRequest{}),
                            net::encode(net::Ready{}), net::encode(batch)};
  send_message(kind < 3 ? net::Channel::reliable : net::Channel::unreliable,
               changed_by(tape, messages[kind]));
}

void Visitor::say_anything(Tape& tape) {
  const auto channel = static_cast<net::Channel>(tape.byte() % 2);
  send_message(channel, tape.piece());
}

void Visitor::send_datagram(Bytes bytes) const {
  socket_.send(rig_.address(), bytes);
}

void Visitor::repeat_datagram(Tape& tape) const {
  send_datagram(changed_by(tape, latest_));
}

void Visitor::steer(Tape& tape) {
  input_.facing = static_cast<Yaw>(tape.byte() << 8U);
  input_.set_move(direction_from_yaw(input_.facing));
  input_.buttons = tape.byte() % 16;
}

void Visitor::leave() {
  if (client_) {
    client_->leave();
  } else if (puppet_ && puppet_->peer) {
    puppet_->endpoint.close(*puppet_->peer, net::Reason::left);
  }
}

void Visitor::vanish() {
  if (client_) {
    std::move(*client_).vanish();
  }
  client_.reset();
  puppet_.reset();
  cipher_.reset();
  own_address_.reset();
}

void Visitor::take_turn() {
  relay();
  if (client_) {
    client_->update(input_);
    secret_ = is_playing() ? client_->session().secret : secret_;
  } else if (puppet_) {
    puppet_->take_turn(rig_.now());
    puppet_->endpoint.flush(rig_.now());
  }
  relay();
}

std::string Visitor::fresh_token() const {
  const net::WallTime now = rig_.wall_time();
  return keys_ ? net::mint_token(
                     *keys_,
                     {.issued = now, .expires = now + net::kUsualTokenLife, .player = "visitor"})
               : "";
}

std::optional<net::Challenge> Visitor::challenge() const {
  if (!puppet_ || puppet_->messages.empty()) {
    return std::nullopt;
  }
  // A datagram that was meant for this visitor's last connection may have come first.
  const net::ServerMessage first = net::decode_server_message(puppet_->messages.front());
  const auto* heard = std::get_if<net::Challenge>(&first);
  return heard != nullptr ? std::optional(*heard) : std::nullopt;
}

void Visitor::send_message(net::Channel channel, Bytes plain) {
  if (!puppet_ || !puppet_->peer || puppet_->farewell) {
    return;
  }
  Buffer sealed;
  if (cipher_) {
    cipher_->seal(channel, plain, sealed);
  }
  puppet_->say(cipher_ ? sealed : plain, channel);
}

void Visitor::relay() {
  net::Address from;
  for (Datagram bytes; !(bytes = socket_.receive(from)).empty();) {
    if (is_silent_) {
      continue;
    }
    if (from.port != rig_.address().port) {
      own_address_ = from;
      send_datagram(latest_ = bytes);
    } else if (own_address_) {
      socket_.send(*own_address_, bytes);
    }
  }
}

}  // namespace ghould::fuzz
