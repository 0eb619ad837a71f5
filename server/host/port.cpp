#include "server/host/port.h"

#include <algorithm>
#include <array>

#include <arpa/inet.h>
#include <linux/filter.h>
#include <linux/sock_diag.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <sys/socket.h>
#include <unistd.h>

namespace ghould {
namespace {

int descriptor_of(const net::Endpoint& endpoint) {
  return static_cast<int>(endpoint.socket());
}

template <typename Value>
void set_option(const net::Endpoint& endpoint, int option, const Value& value) {
  setsockopt(descriptor_of(endpoint), SOL_SOCKET, option, &value, sizeof value);
}

template <typename Value>
Value get_option(const net::Endpoint& endpoint, int option) {
  Value value{};
  socklen_t size = sizeof value;
  getsockopt(descriptor_of(endpoint), SOL_SOCKET, option, &value, &size);
  return value;
}

std::size_t sockets_for(const HostSettings& settings) {
  // The kernel charges about 830 bytes for a small datagram. This holds three ticks' inputs.
  constexpr int kBufferForAClient = 2500;
  constexpr int kFewestClients = 128;
  constexpr int kMostClients = 1024;
  net::Endpoint probe{net::Limits()};
  probe.listen(net::Address::loopback());
  const int clients = std::clamp(get_option<int>(probe, SO_RCVBUF) / kBufferForAClient,
                                 kFewestClients, kMostClients);
  const int for_each_thread = (settings.max_players - 1) / (clients * settings.threads) + 1;
  return static_cast<std::size_t>(for_each_thread) * settings.threads;
}

net::Limits limits_for(const HostSettings& settings, std::size_t sockets) {
  // Clients spread unevenly, and those who are being refused need a slot too.
  constexpr std::size_t kSparePeers = 256;
  const std::size_t share = (settings.max_players + settings.max_handshakes) / sockets;
  return {.peers = std::min<std::size_t>(share * 5 / 4 + kSparePeers, net::kMaxPeers),
          .incoming_message = 512,
          .incoming_waiting = 16 << 10,
          .bytes_per_second = 64 << 10,
          .messages_per_second = 500};
}

void close_bell(const int* bell) {
  close(*bell);
  delete bell;
}

}  // namespace

Port::Port(const net::Address& address, const HostSettings& settings)
    : bell_(new int(eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC)), close_bell) {
  const std::size_t sockets = sockets_for(settings);
  const net::Limits limits = limits_for(settings, sockets);
  // The first offers to share only once it has the port, so a second server's first is refused.
  endpoints_.emplace_back(limits).listen(address);
  set_option(endpoints_.front(), SO_REUSEPORT, 1);
  while (endpoints_.size() < sockets) {
    set_option(endpoints_.emplace_back(limits), SO_REUSEPORT, 1);
    endpoints_.back().listen(this->address());
  }
  filter_sockets();
}

std::size_t Port::peer_count() const {
  std::size_t count = 0;
  for (const net::Endpoint& endpoint : endpoints_) {
    count += endpoint.peer_count();
  }
  return count;
}

std::vector<net::Address> Port::shut_out_flooders(net::Time now) {
  constexpr std::chrono::seconds kBanTime{30};
  constexpr std::size_t kMostBans = 64;
  std::vector<net::Address> flooders;
  for (const net::Endpoint& endpoint : endpoints_) {
    const auto flooder = endpoint.flooder();
    if (flooder && std::ranges::count(bans_, *flooder, &Ban::address) == 0) {
      flooders.push_back(*flooder);
      bans_.push_back({*flooder, now + kBanTime});
    }
  }
  const std::size_t before = bans_.size();
  while (bans_.size() > kMostBans || (!bans_.empty() && bans_.front().ends <= now)) {
    bans_.erase(bans_.begin());
  }
  if (!flooders.empty() || bans_.size() != before) {
    filter_sockets();
  }
  return flooders;
}

// A classic BPF program, which sees a datagram from its UDP header on. An empty or oversized one
// would end ENet's read early. Should the system refuse the program, Endpoint still copes.
void Port::filter_sockets() const {
  constexpr std::uint32_t kUdpHeader = 8;
  constexpr std::uint32_t kLongestForEnet = 4096;
  constexpr std::uint32_t kSourceHost = SKF_NET_OFF + 12;
  constexpr std::uint32_t kSourcePort = 0;
  constexpr sock_filter kDiscard = BPF_STMT(BPF_RET | BPF_K, 0);
  std::vector<sock_filter> program{
      BPF_STMT(BPF_LD | BPF_W | BPF_LEN, 0),
      BPF_JUMP(BPF_JMP | BPF_JGT | BPF_K, kUdpHeader + kLongestForEnet, 1, 0),
      BPF_JUMP(BPF_JMP | BPF_JGT | BPF_K, kUdpHeader, 1, 0), kDiscard};
  for (const Ban& ban : bans_) {
    program.insert(program.end(),
                   {BPF_STMT(BPF_LD | BPF_H | BPF_ABS, kSourcePort),
                    BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, ban.address.port, 0, 3),
                    BPF_STMT(BPF_LD | BPF_W | BPF_ABS, kSourceHost),
                    BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, ntohl(ban.address.host), 0, 1), kDiscard});
  }
  program.push_back(BPF_STMT(BPF_RET | BPF_K, ~0U));
  for (const net::Endpoint& endpoint : endpoints_) {
    set_option(endpoint, SO_ATTACH_FILTER,
               sock_fprog{static_cast<std::uint16_t>(program.size()), program.data()});
  }
}

void Port::count(Vitals& vitals) const {
  const auto total = [this](std::uint64_t net::Traffic::*field) {
    std::uint64_t sum = 0;
    for (const net::Endpoint& endpoint : endpoints_) {
      sum += endpoint.traffic().*field;
    }
    return sum;
  };
  vitals.bytes_received = total(&net::Traffic::bytes_received);
  vitals.bytes_sent = total(&net::Traffic::bytes_sent);
  vitals.discards["stray"] = total(&net::Traffic::strays);
  vitals.discards["over_limit"] = total(&net::Traffic::over_limit);
  vitals.discards["excess_connect"] = total(&net::Traffic::excess_connects);
  vitals.discards["half_open"] = total(&net::Traffic::half_open);
}

std::uint64_t Port::kernel_discards() const {
  using MemoryInfo = std::array<std::uint32_t, SK_MEMINFO_VARS>;
  std::uint64_t discards = 0;
  for (const net::Endpoint& endpoint : endpoints_) {
    discards += get_option<MemoryInfo>(endpoint, SO_MEMINFO)[SK_MEMINFO_DROPS];
  }
  return discards;
}

void Port::wait(net::Duration longest, bool until_datagram) const {
  std::vector<pollfd> watched{{*bell_, POLLIN}};
  for (std::size_t socket = 0; until_datagram && socket < size(); ++socket) {
    watched.push_back({descriptor_of(endpoints_[socket]), POLLIN});
  }
  const std::chrono::nanoseconds left = std::max(longest, net::Duration::zero());
  const timespec time{left.count() / std::nano::den, left.count() % std::nano::den};
  ppoll(watched.data(), watched.size(), &time, nullptr);
  if (eventfd_t rings = 0; watched.front().revents != 0) {
    eventfd_read(*bell_, &rings);
  }
}

void Port::wake() const {
  eventfd_write(*bell_, 1);
}

}  // namespace ghould
