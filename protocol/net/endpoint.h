#pragma once

#include <array>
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

// What ENet puts before an unreliable message that has a datagram to itself.
using Envelope = std::array<std::uint8_t, 10>;

constexpr std::size_t kMinDatagram = 576;
constexpr std::size_t kMaxDatagram = 1200;
constexpr PeerId kMaxPeers = 4095;

// Sizes are in bytes, and for one peer. The defaults suit a client.
struct Limits {
  std::size_t peers = 1;
  std::size_t datagram = kMaxDatagram;
  std::size_t incoming_message = 256 << 10;
  std::size_t incoming_waiting = 4 << 20;
  std::optional<std::size_t> bytes_per_second;  // incoming, as is the next
  std::optional<std::size_t> messages_per_second;
  std::size_t outgoing_waiting = 512 << 10;
};

// Since the endpoint was made.
struct Traffic {
  std::uint64_t bytes_received = 0;  // UDP payload
  std::uint64_t bytes_sent = 0;
  // Datagrams that were discarded.
  std::uint64_t strays = 0;  // of no connection, or not ENet's
  std::uint64_t over_limit = 0;
  std::uint64_t excess_connects = 0;
  // Connections that were given up before they opened.
  std::uint64_t half_open = 0;
};

struct Arrival {
  enum class Kind : std::uint8_t { connection, message, farewell };

  Kind kind = Kind::connection;
  PeerId peer = 0;
  std::uint32_t word = 0;  // the greeting of a connection, or Farewell::word()
  Channel channel = Channel::reliable;
  Bytes message;              // lasts until the next arrival
  bool is_our_doing = false;  // a farewell for passing one of this end's limits
};

// ENet has one clock for the whole process, which an endpoint sets whenever it is given the time.
// While this lives they leave it alone, so that several can be used at once.
class HeldClock {
 public:
  explicit HeldClock(Time now);
  HeldClock(const HeldClock&) = delete;
  HeldClock& operator=(const HeldClock&) = delete;
  ~HeldClock();
};

// One UDP socket and its ENet connections, with ENet's unsafe defaults put right.
// It is for one thread at a time.
class Endpoint {
 public:
  // It only connects, until it is told to listen. Throws Error.
  explicit Endpoint(const Limits& limits);
  Endpoint(Endpoint&& other) noexcept;
  ~Endpoint();

  // Throws Error.
  void listen(const Address& address);
  // For an endpoint of one peer. Gives up any earlier connection.
  PeerId connect(const Address& server, std::uint32_t greeting, Time now);
  // A peer that is not trusted soon after it connects is dropped. Until then its address may be
  // forged, so a message is sent to it again only in proportion to what it has sent.
  void trust(PeerId peer);
  // Tells the peer why. Nothing more arrives from it, not even a farewell.
  void close(PeerId peer, Reason reason);

  // Reads the socket and enforces the limits. Take every arrival before calling it again.
  void receive(Time now);
  std::optional<Arrival> next_arrival();
  // Who, if anyone, filled the last receive() with datagrams that were discarded.
  std::optional<Address> flooder() const;

  // An unreliable message must fit message_room(), or ENet would send it reliably.
  void send(PeerId peer, Channel channel, Bytes message);
  void flush(Time now);
  // In place of send(), for a caller that writes an unreliable message to socket() itself, behind
  // this. None if the message should go through send(), to share its datagram with others.
  std::optional<Envelope> envelope_for(PeerId peer, std::size_t message_size);

  // The size of the longest message that reaches the peer in one datagram.
  std::size_t message_room(PeerId peer) const;
  // Of reliable messages that the peer has not acknowledged.
  std::size_t bytes_waiting(PeerId peer) const;
  // Smoothed, from the answers to pings and reliable messages.
  float round_trip_ms(PeerId peer) const;
  // The share of the peer's unreliable messages that have gone missing since the last call.
  float take_loss(PeerId peer);
  Address address_of(PeerId peer) const;
  Address address() const;
  // Counts those that are still opening or closing, as of the last receive().
  std::size_t peer_count() const;
  const Traffic& traffic() const;
  // The system's handle, for options that only some systems have.
  std::intptr_t socket() const;

 private:
  struct State;  // keeps ENet, and with it the system's socket headers, out of this header

  std::unique_ptr<State> state_;
};

}  // namespace ghould::net
