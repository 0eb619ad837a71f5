#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "server/host/connection.h"

namespace ghould {

// Reads one socket, on any worker. It hands players' inputs and messages straight to their
// connections, and keeps all else for the one thread that may change who is in which match.
class Gate {
 public:
  struct Notice {
    enum class Kind : std::uint8_t { connection, message, farewell, fault };

    Kind kind = Kind::connection;
    net::PeerId peer = 0;
    std::uint32_t greeting = 0;
    net::Reason reason = net::Reason::left;
    std::vector<std::uint8_t> message;
    std::string fault;
  };

  // It must outlive the gate.
  explicit Gate(net::Endpoint& endpoint) : endpoint_(endpoint) {}

  // Null for a peer that is not in a match.
  void route(net::PeerId peer, Connection* connection);
  void receive(net::Time now);
  // Of the last receive(), in order.
  std::vector<Notice>& notices() { return notices_; }

  // Adds each connection's round trip and loss.
  void sample_links(Vitals& vitals);
  std::uint64_t forgeries() const { return forgeries_; }

 private:
  void prefetch_connections() const;
  void hear_player(const net::Arrival& arrival);
  void cut_off(net::PeerId peer, net::Reason reason, std::string fault);
  void hear_inputs(Connection& connection, net::Bytes message);

  net::Endpoint& endpoint_;
  std::vector<Connection*> connections_;  // by PeerId
  std::vector<Notice> notices_;
  std::vector<std::uint8_t> opened_;
  std::uint64_t forgeries_ = 0;
};

}  // namespace ghould
