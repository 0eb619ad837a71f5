#pragma once

#include <chrono>
#include <cstdint>

namespace ghould {

struct HostSettings {
  // ENet's 4,095 connections, less some for those who are joining or being refused.
  static constexpr int kMostPlayers = 3800;
  static constexpr int kMostPlayersPerMatch = 512;
  // From when the server notices that a connection is lost.
  static constexpr std::chrono::seconds kSeatHeldFor{30};

  int players_per_match = 4;
  int max_players = 2048;
  std::uint64_t seed = 0;
  bool allow_spectators = false;
  bool tell_everything = false;
};

}  // namespace ghould
