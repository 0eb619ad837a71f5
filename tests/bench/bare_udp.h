#pragma once

#include <deque>
#include <span>

#include "protocol/net/udp_socket.h"
#include "tests/bench/timings.h"

namespace ghould {

// The baseline for serving a client: one recvfrom and one sendto, and nothing else.
class BareUdp {
 public:
  explicit BareUdp(int clients);
  BareUdp(const BareUdp&) = delete;
  BareUdp& operator=(const BareUdp&) = delete;
  ~BareUdp();

  // Every client sends an input and is answered. Only the server's part is timed, for each client.
  void tick(Timings& for_each_client);

 private:
  void answer_waiting(std::size_t count) const;

  int socket_;
  net::Address address_ = net::Address::loopback();
  std::deque<net::UdpSocket> clients_;
};

}  // namespace ghould
