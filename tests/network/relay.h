#pragma once

#include <cstdint>
#include <deque>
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

// Stands between one client and a server, to watch their datagrams and lose or delay some.
class Relay {
 public:
  explicit Relay(net::Address server) : server_(server) {}

  net::Address address() const { return socket_.address(); }
  void pass_on();

  float loss = 0;                      // each way
  int delay = 0;                       // each way, in calls of pass_on()
  std::vector<std::size_t> to_client;  // the size of each datagram

 private:
  struct Held {
    int due = 0;
    net::Address to;
    Datagram bytes;
  };

  std::deque<Held> held_;
  int calls_ = 0;
  UdpSocket socket_;
  net::Address server_;
  net::Address client_;
  Random random_{1};
};

}  // namespace ghould
