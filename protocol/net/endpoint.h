#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "protocol/net/address.h"
#include "protocol/net/bad_link.h"
#include "protocol/net/clock.h"
#include "protocol/net/farewell.h"

namespace ghould::net {

using Bytes = std::span<const std::uint8_t>;
// Below Limits::peers. Once a connection has ended, another may get its id.
using PeerId = std::uint16_t;

enum class Channel : std::uint8_t {
  reliable,    // once each, in order
  unreliable,  // at most once each, in any order
};

constexpr std::size_t kMinDatagram = 576;
constexpr std::size_t kMaxDatagram = 1200;
constexpr PeerId kMaxPeers = 4095;

// Sizes are in bytes, and for one peer. The defaults suit a client.
struct Limits {
  std::size_t peers = 1;
  std::size_t datagram = kMaxDatagram;
  std::size_t incoming_message = 256 << 10;
  std::size_t incoming_waiting = 4 << 20;
  std::optional<std::size_t> incoming_per_second;
  std::size_t outgoing_waiting = 512 << 10;
};

struct Arrival {
  enum class Kind : std::uint8_t { connection, message, farewell };

  Kind kind = Kind::connection;
  PeerId peer = 0;
  std::uint32_t word = 0;  // the greeting of a connection, or Farewell::word()
  Channel channel = Channel::reliable;
  Bytes message;  // lasts until the next arrival
};

// One UDP socket and its ENet connections, with ENet's unsafe defaults put right.
// It is for one thread at a time.
class Endpoint {
 public:
  // Without an address it only connects. Throws Error.
  Endpoint(const std::optional<Address>& address, const Limits& limits);
  Endpoint(Endpoint&& other) noexcept;
  ~Endpoint();

  // For an endpoint of one peer. Gives up any earlier connection.
  PeerId connect(const Address& server, std::uint32_t greeting);
  // A peer that is not trusted soon after it connects is dropped.
  void trust(PeerId peer);
  // Tells the peer why. Nothing more arrives from it, not even a farewell.
  void close(PeerId peer, Reason reason);

  // Reads the socket and enforces the limits. Take every arrival before calling it again.
  void receive(Time now);
  std::optional<Arrival> next_arrival();
  // Until a datagram or a signal comes, or the time is up.
  void wait(std::chrono::milliseconds longest) const;

  // An unreliable message must fit message_room(), or ENet would send it reliably.
  void send(PeerId peer, Channel channel, Bytes message);
  void flush(Time now);

  // The size of the longest message that reaches the peer in one datagram.
  std::size_t message_room(PeerId peer) const;
  // Of reliable messages that the peer has not acknowledged.
  std::size_t bytes_waiting(PeerId peer) const;
  // Smoothed, from the answers to pings and reliable messages.
  float round_trip_ms(PeerId peer) const;
  Address address_of(PeerId peer) const;
  Address address() const;
  // Counts those that are still opening or closing, as of the last receive().
  std::size_t peer_count() const;
  // UDP payload.
  std::uint64_t bytes_received() const;

 private:
  struct State;  // keeps ENet, and with it the system's socket headers, out of this header

  std::unique_ptr<State> state_;
};

}  // namespace ghould::net
