#include "protocol/net/udp_socket.h"

#include <algorithm>
#include <array>

#include <enet/enet.h>

#include "protocol/error.h"

namespace ghould::net {
namespace {

// Its two members come in the other order on Windows.
ENetBuffer buffer_over(std::span<const std::uint8_t> bytes) {
  ENetBuffer buffer{};
  buffer.data = const_cast<std::uint8_t*>(bytes.data());
  buffer.dataLength = bytes.size();
  return buffer;
}

}  // namespace

struct UdpSocket::Handle {
  ~Handle() { enet_socket_destroy(socket); }

  ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
};

UdpSocket::UdpSocket(Address address) {
  start_enet();
  handle_ = std::make_unique<Handle>();
  const ENetAddress wanted{address.host, address.port};
  if (enet_socket_bind(handle_->socket, &wanted) != 0) {
    throw Error("cannot open a UDP socket on {}", address.text());
  }
  enet_socket_set_option(handle_->socket, ENET_SOCKOPT_NONBLOCK, 1);
}

UdpSocket::~UdpSocket() = default;

Address UdpSocket::address() const {
  ENetAddress bound{};
  enet_socket_get_address(handle_->socket, &bound);
  return {bound.host, bound.port};
}

void UdpSocket::send(Address to, std::span<const std::uint8_t> bytes) const {
  const ENetAddress target{to.host, to.port};
  const ENetBuffer buffer = buffer_over(bytes);
  enet_socket_send(handle_->socket, &target, &buffer, 1);
}

Datagram UdpSocket::receive(Address& from) const {
  std::array<std::uint8_t, ENET_PROTOCOL_MAXIMUM_MTU> bytes{};
  ENetAddress source{};
  ENetBuffer buffer = buffer_over(bytes);
  const int size = std::max(0, enet_socket_receive(handle_->socket, &source, &buffer, 1));
  from = {source.host, source.port};
  return {bytes.begin(), bytes.begin() + size};
}

}  // namespace ghould::net
