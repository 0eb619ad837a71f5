#pragma once

#include <compare>
#include <cstdint>
#include <memory>
#include <vector>

#include "protocol/net/endpoint.h"
#include "server/host/host_settings.h"

namespace ghould {

// One connection to a Port.
struct ClientId {
  // NOLINTNEXTLINE(modernize-use-nullptr): a false alarm
  auto operator<=>(const ClientId&) const = default;

  std::uint16_t socket = 0;
  net::PeerId peer = 0;
};

// One UDP port, served by several sockets so that threads can read it at once. That also lifts the
// limits of one ENet host and of one receive buffer. Linux keeps each client to one socket.
class Port {
 public:
  // Throws Error, also if another server has the port.
  Port(const net::Address& address, const HostSettings& settings);

  net::Address address() const { return endpoints_.front().address(); }
  std::size_t size() const { return endpoints_.size(); }
  net::Endpoint& operator[](std::size_t socket) { return endpoints_[socket]; }
  const net::Endpoint& operator[](std::size_t socket) const { return endpoints_[socket]; }
  net::Address address_of(ClientId client) const {
    return endpoints_[client.socket].address_of(client.peer);
  }
  // As of the last receive.
  std::size_t peer_count() const;

  // Has the kernel discard, for a while, all that comes from those who flooded the last receive.
  // Their datagrams would otherwise crowd everyone else's out of the socket's buffer.
  std::vector<net::Address> shut_out_flooders(net::Time now);
  // Fills in the bytes, and the datagrams that the endpoints discarded.
  void count(Vitals& vitals) const;
  // Those that were filtered out, or found a buffer full. It takes a system call for each socket.
  std::uint64_t kernel_discards() const;

  // Until the time is up, or wake() has been called, or if asked until a datagram comes.
  void wait(net::Duration longest, bool until_datagram) const;
  // For any thread, or a signal handler.
  void wake() const;

 private:
  struct Ban {
    net::Address address;
    net::Time ends;
  };

  void filter_sockets() const;

  std::vector<net::Endpoint> endpoints_;
  std::vector<Ban> bans_;  // oldest first
  std::unique_ptr<const int, void (*)(const int*)> bell_;
};

}  // namespace ghould
