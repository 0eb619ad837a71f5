#pragma once

#include <optional>
#include <string>

#include "client_stub/library/client.h"
#include "protocol/messages/client_messages.h"
#include "protocol/net/endpoint.h"

namespace ghould::client {

// The link to the server, from the first attempt to connect until it ends.
class Connection {
 public:
  // Throws Error for an unusable address.
  Connection(const Options& options, net::Time now);

  void receive(net::Time now) { endpoint_.receive(now); }
  std::optional<net::Arrival> next_message();
  // Starts another attempt, or gives up, when it is time to.
  void keep_trying(net::Time now);
  void send(const net::ClientMessage& message);
  void send(const net::InputBatch& batch);
  void flush(net::Time now) { endpoint_.flush(now); }

  // The server has answered as a ghould server does, so stop trying again.
  void settle();
  // Does nothing if it has ended already.
  void end(net::Reason reason, std::string explanation);

  bool has_ended() const { return !end_reason_.empty(); }
  const std::string& end_reason() const { return end_reason_; }
  std::uint64_t bytes_received() const { return endpoint_.bytes_received(); }

 private:
  enum class Phase : std::uint8_t { resting, calling, connected, settled };

  void call(net::Time now);
  void hear_farewell(net::Farewell farewell);

  net::Address server_;
  net::Endpoint endpoint_;
  net::PeerId peer_ = 0;
  Phase phase_ = Phase::resting;
  net::Time started_;
  net::Time last_attempt_;
  std::string end_reason_;
};

}  // namespace ghould::client
