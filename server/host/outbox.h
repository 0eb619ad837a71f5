#pragma once

#include <cstdint>
#include <vector>

#include "server/host/connection.h"

namespace ghould {

// What one worker's matches have to send, sorted by socket. A match's players may be on any
// sockets, and only one thread at a time may use each.
class Outbox {
 public:
  // It must outlive the outbox, and nothing may use it while messages are posted.
  explicit Outbox(Port& port) : port_(port), bags_(port.size()) {}

  // Of reliable messages that the client has not acknowledged.
  std::size_t bytes_waiting(const Connection& connection) const {
    return port_[connection.client.socket].bytes_waiting(connection.client.peer);
  }

  // Seals it, if the connection has a cipher. Returns the size that is sent.
  std::size_t post(Connection& connection, net::Channel channel, net::Bytes message);
  // Hands that socket its messages. Different sockets may be served at once.
  void deliver(std::size_t socket);

 private:
  struct Letter {
    std::uint32_t size = 0;
    net::PeerId peer = 0;
    net::Channel channel = net::Channel::reliable;
  };
  struct alignas(64) Bag {
    std::vector<Letter> letters;
    std::vector<std::uint8_t> bytes;  // for each letter, room for an envelope and then the message
  };

  Port& port_;
  std::vector<Bag> bags_;
};

}  // namespace ghould
