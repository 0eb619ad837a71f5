#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace ghould::net {

constexpr std::uint16_t kDefaultPort = 7777;

// An address whose host has yet to be looked up.
struct HostAndPort {
  // HOST or HOST:PORT. Throws Error.
  static HostAndPort parse(std::string_view text);

  std::string host;
  std::uint16_t port = kDefaultPort;
};

// IPv4, as ENet knows no other kind.
struct Address {
  // `host` is a name or four dotted numbers. Throws Error.
  static Address resolve(const std::string& host, std::uint16_t port);
  // HostAndPort::parse, and then resolve.
  static Address parse(std::string_view text);
  // Port 0 is any that is free.
  static Address loopback(std::uint16_t port = 0);

  bool is_loopback() const;
  std::string text() const;
  bool operator==(const Address&) const = default;

  std::uint32_t host = 0;  // in network byte order; 0 is every interface
  std::uint16_t port = 0;
};

// Makes ENet ready for use, once.
void start_enet();

}  // namespace ghould::net
