#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "protocol/net/address.h"

namespace ghould::net {

using Datagram = std::vector<std::uint8_t>;

// A bare UDP socket that never blocks.
class UdpSocket {
 public:
  // Throws Error.
  explicit UdpSocket(Address address = Address::loopback());
  ~UdpSocket();

  Address address() const;
  void send(Address to, std::span<const std::uint8_t> bytes) const;
  // Empty if nothing is waiting.
  Datagram receive(Address& from) const;

 private:
  struct Handle;  // keeps ENet out of this header

  std::unique_ptr<Handle> handle_;
};

}  // namespace ghould::net
