#include "tests/bench/bare_udp.h"

#include <array>

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include "protocol/error.h"

namespace ghould {
namespace {

constexpr std::array<std::uint8_t, 64> kDatagram{};

}  // namespace

BareUdp::BareUdp(int clients) : socket_(socket(AF_INET, SOCK_DGRAM, 0)), clients_(clients) {
  sockaddr_in own{.sin_family = AF_INET, .sin_addr = {address_.host}};
  socklen_t size = sizeof(own);
  if (bind(socket_, reinterpret_cast<sockaddr*>(&own), size) != 0 ||
      getsockname(socket_, reinterpret_cast<sockaddr*>(&own), &size) != 0) {
    throw Error("cannot open a loopback socket");
  }
  address_.port = ntohs(own.sin_port);
}

BareUdp::~BareUdp() {
  close(socket_);
}

void BareUdp::answer_waiting(std::size_t count) const {
  std::array<std::uint8_t, kDatagram.size()> received{};
  for (; count > 0; --count) {
    sockaddr sender{};
    socklen_t size = sizeof(sender);
    if (recvfrom(socket_, received.data(), received.size(), MSG_DONTWAIT, &sender, &size) < 0) {
      throw Error("loopback lost a datagram");
    }
    sendto(socket_, kDatagram.data(), kDatagram.size(), 0, &sender, size);
  }
}

void BareUdp::tick(Timings& for_each_client) {
  constexpr std::size_t kFitsAnyBuffer = 100;
  for (std::size_t first = 0; first < clients_.size(); first += kFitsAnyBuffer) {
    const std::size_t count = std::min(kFitsAnyBuffer, clients_.size() - first);
    for (std::size_t client = first; client < first + count; ++client) {
      clients_[client].send(address_, kDatagram);
    }
    for_each_client.time([&] { answer_waiting(count); }, count);
  }
  net::Address sender;
  for (const net::UdpSocket& client : clients_) {
    client.receive(sender);
  }
}

}  // namespace ghould
