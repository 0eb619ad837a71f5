#pragma once

#include <array>

#include <netinet/in.h>
#include <sys/socket.h>

#include "protocol/net/endpoint.h"

namespace ghould {

// Sends datagrams many to a system call, where ENet would make one call for each.
class DatagramBatch {
 public:
  explicit DatagramBatch(const net::Endpoint& endpoint)
      : socket_(static_cast<int>(endpoint.socket())) {}
  DatagramBatch(const DatagramBatch&) = delete;
  DatagramBatch& operator=(const DatagramBatch&) = delete;

  // The bytes must last until flush().
  void add(net::Address to, net::Bytes datagram);
  void flush();

 private:
  static constexpr std::size_t kSize = 64;

  int socket_;
  // Not cleared: only the first `count_` of each are read.
  std::array<mmsghdr, kSize> headers_;
  std::array<sockaddr_in, kSize> addresses_;
  std::array<iovec, kSize> contents_;
  std::size_t count_ = 0;
};

}  // namespace ghould
