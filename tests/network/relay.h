#pragma once

#include <cstdint>
#include <vector>

#include <enet/enet.h>

#include "protocol/net/endpoint.h"
#include "protocol/random.h"

namespace ghould {

using Datagram = std::vector<std::uint8_t>;

// Loopback, on any free port.
net::Address any_local_port();

// A bare UDP socket on loopback.
class UdpSocket {
 public:
  UdpSocket();
  UdpSocket(const UdpSocket&) = delete;
  UdpSocket& operator=(const UdpSocket&) = delete;
  ~UdpSocket() { enet_socket_destroy(socket_); }

  net::Address address() const;
  void send(net::Address to, net::Bytes bytes) const;
  // Empty if nothing is waiting.
  Datagram receive(net::Address& from) const;

 private:
  ENetSocket socket_;
};

// Stands between one client and a server, to watch their datagrams and lose some.
class Relay {
 public:
  explicit Relay(net::Address server) : server_(server) {}

  net::Address address() const { return socket_.address(); }
  void pass_on();

  float loss = 0;                      // each way
  std::vector<std::size_t> to_client;  // the size of each datagram

 private:
  UdpSocket socket_;
  net::Address server_;
  net::Address client_;
  Random random_{1};
};

}  // namespace ghould
