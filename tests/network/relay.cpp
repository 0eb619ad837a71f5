#include "tests/network/relay.h"

#include <algorithm>

#include "protocol/error.h"

namespace ghould {

net::Address any_local_port() {
  return net::Address::resolve("127.0.0.1", 0);
}

UdpSocket::UdpSocket() : socket_(enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM)) {
  const net::Address address = any_local_port();
  const ENetAddress wanted{address.host, address.port};
  if (enet_socket_bind(socket_, &wanted) != 0) {
    throw Error("cannot bind {}", address.text());
  }
  enet_socket_set_option(socket_, ENET_SOCKOPT_NONBLOCK, 1);
}

net::Address UdpSocket::address() const {
  ENetAddress bound{};
  enet_socket_get_address(socket_, &bound);
  return {bound.host, bound.port};
}

void UdpSocket::send(net::Address to, net::Bytes bytes) const {
  const ENetAddress target{to.host, to.port};
  const ENetBuffer buffer{const_cast<std::uint8_t*>(bytes.data()), bytes.size()};
  enet_socket_send(socket_, &target, &buffer, 1);
}

Datagram UdpSocket::receive(net::Address& from) const {
  Datagram bytes(ENET_PROTOCOL_MAXIMUM_MTU);
  ENetAddress source{};
  ENetBuffer buffer{bytes.data(), bytes.size()};
  bytes.resize(std::max(0, enet_socket_receive(socket_, &source, &buffer, 1)));
  from = {source.host, source.port};
  return bytes;
}

void Relay::pass_on() {
  net::Address from;
  for (Datagram bytes = socket_.receive(from); !bytes.empty(); bytes = socket_.receive(from)) {
    const bool is_from_server = from.port == server_.port;
    if (is_from_server) {
      to_client.push_back(bytes.size());
    } else {
      client_ = from;
    }
    if (random_.fraction() >= loss) {
      held_.push_back({calls_ + delay, is_from_server ? client_ : server_, bytes});
    }
  }
  for (; !held_.empty() && held_.front().due <= calls_; held_.pop_front()) {
    socket_.send(held_.front().to, held_.front().bytes);
  }
  ++calls_;
}

}  // namespace ghould
