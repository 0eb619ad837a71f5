#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "protocol/net/endpoint.h"
#include "server/host/lobby.h"
#include "server/host/rooms.h"
#include "server/host/tick_schedule.h"

namespace ghould {

// Opens the port for a Host. Throws Error.
net::Endpoint listen_for_players(const net::Address& address, const HostSettings& settings);

// The server: takes clients through the lobby into matches, and ticks those. It has one thread.
class Host {
 public:
  Host(net::Endpoint endpoint, const std::shared_ptr<const Stage>& stage,
       const HostSettings& settings, net::Clock clock = std::chrono::steady_clock::now);
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;

  // Serves until `stop` is set, and then tells the clients.
  void run(const std::atomic<bool>& stop);

  // Reads what has arrived, runs a tick if one is due, and sends. It never blocks.
  void step();
  // Drops every client, and refuses new ones.
  void shut_down();

  const net::Endpoint& endpoint() const { return endpoint_; }
  const Rooms& rooms() const { return rooms_; }

 private:
  void wait_for_work() const;
  void greet(net::PeerId peer, std::uint32_t greeting);
  void hear(const net::Arrival& arrival, net::Time now);
  void hear_guest(net::PeerId peer, const net::ClientMessage& message, net::Time now);
  std::optional<net::Reason> refusal_of(const net::Hello& hello) const;
  void admit(net::PeerId peer, const net::Hello& hello, net::Time now);
  void drop(net::PeerId peer, net::Reason reason, std::string_view detail = {});
  void release(net::PeerId peer, net::Reason reason, std::string_view detail = {});

  net::Endpoint endpoint_;
  net::Clock clock_;
  HostSettings settings_;
  TickSchedule schedule_;
  Lobby lobby_;
  Rooms rooms_;
  std::vector<std::optional<Membership>> memberships_;  // by PeerId
  bool shutting_down_ = false;
};

}  // namespace ghould
