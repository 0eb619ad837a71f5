#include "protocol/net/address.h"

#include <array>
#include <bit>
#include <charconv>

#include <enet/enet.h>

#include "protocol/error.h"

namespace ghould::net {
namespace {

auto octets_of(const Address& address) {
  return std::bit_cast<std::array<std::uint8_t, 4>>(address.host);
}

}  // namespace

HostAndPort HostAndPort::parse(std::string_view text) {
  const std::size_t colon = text.find(':');
  HostAndPort parsed{std::string(text.substr(0, colon))};
  bool has_port = true;
  if (colon != std::string_view::npos) {
    const char* end = text.data() + text.size();
    const auto [stop, problem] = std::from_chars(text.data() + colon + 1, end, parsed.port);
    has_port = problem == std::errc() && stop == end && parsed.port > 0;
  }
  if (parsed.host.empty() || !has_port) {
    throw Error("'{}' is not HOST:PORT with an IPv4 host and a port from 1 to 65535", text);
  }
  return parsed;
}

Address Address::resolve(const std::string& host, std::uint16_t port) {
  start_enet();
  ENetAddress found{};
  if (enet_address_set_host(&found, host.c_str()) != 0) {
    throw Error("'{}' is neither an IPv4 address nor the name of a host that has one", host);
  }
  return {found.host, port};
}

Address Address::parse(std::string_view text) {
  const auto [host, port] = HostAndPort::parse(text);
  return resolve(host, port);
}

Address Address::loopback(std::uint16_t port) {
  return {std::bit_cast<std::uint32_t>(std::array<std::uint8_t, 4>{127, 0, 0, 1}), port};
}

bool Address::is_loopback() const {
  return octets_of(*this)[0] == 127;
}

std::string Address::text() const {
  const auto octets = octets_of(*this);
  return fmt::format("{}.{}.{}.{}:{}", octets[0], octets[1], octets[2], octets[3], port);
}

void start_enet() {
  static const bool started = enet_initialize() == 0;
  if (!started) {
    throw Error("cannot start ENet");
  }
}

}  // namespace ghould::net
