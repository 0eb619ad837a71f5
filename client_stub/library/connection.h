#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client_stub/library/client.h"
#include "protocol/crypto/key_exchange.h"
#include "protocol/messages/client_messages.h"
#include "protocol/net/endpoint.h"
#include "protocol/net/link_simulator.h"

namespace ghould::client {

// The link to the server, from the first attempt to connect until it ends. Each attempt that gets
// through starts with a new challenge from the server.
class Connection {
 public:
  // Throws Error for an unusable address, link or token.
  Connection(const Options& options, net::Time now);

  void receive(net::Time now);
  // Decrypted, and authentic if there is a token.
  std::optional<net::Arrival> next_message();
  // With a token, presents it and encrypts from here on; or ends, if the server has no key.
  // Gives whether to go on. Throws Error for an unusable key.
  bool secure(const net::Challenge& challenge);
  // Starts another attempt, or gives up, when it is time to.
  void keep_trying();
  void send(const net::ClientMessage& message);
  void send(const net::InputBatch& batch);
  void flush(net::Time now);

  // The server has welcomed this attempt, so make no other.
  void settle();
  // From now on, a timeout starts new attempts.
  void return_after_timeouts() { returns_ = true; }
  // These do nothing if it has ended already.
  void end(net::Reason reason, std::string explanation);
  void end(net::Reason reason) { end(reason, net::Farewell{reason}.text()); }

  // Whether the latest attempt has been answered, and has not failed since.
  bool is_up() const { return phase_ >= Phase::connected && !has_ended(); }
  bool has_ended() const { return !end_reason_.empty(); }
  const std::string& end_reason() const { return end_reason_; }
  std::uint64_t bytes_received() const { return endpoint_.traffic().bytes_received; }
  float round_trip_ms() const { return endpoint_.round_trip_ms(peer_); }

 private:
  enum class Phase : std::uint8_t { resting, calling, connected, challenged, settled };

  void enter(Phase phase);
  void call();
  void pad();
  void send(net::Channel channel, net::Bytes message);
  std::optional<net::Bytes> opened(const net::Arrival& arrival);
  void hear_farewell(net::Farewell farewell);

  net::Address server_;
  std::optional<net::LinkSimulator> simulator_;
  net::Endpoint endpoint_;
  std::optional<net::Token> token_;
  std::optional<net::Cipher> cipher_;  // of the present attempt
  std::vector<std::uint8_t> sealed_;
  std::vector<std::uint8_t> opened_;
  net::PeerId peer_ = 0;
  Phase phase_ = Phase::resting;
  net::Time now_;
  net::Time entered_;
  net::Time padded_;
  net::Time started_;  // the present run of attempts
  bool was_answered_ = false;
  bool was_crowded_out_ = false;
  bool returns_ = false;
  std::string end_reason_;
};

}  // namespace ghould::client
