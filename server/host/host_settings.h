#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "protocol/crypto/token.h"
#include "protocol/net/clock.h"
#include "server/host/vitals.h"
#include "server/replay/recording_folder.h"

namespace ghould {

struct HostSettings {
  static constexpr int kMostPlayers = 60'000;
  static constexpr int kMostPlayersPerMatch = 512;
  static constexpr int kMostThreads = 256;
  // From when the server notices that a connection is lost.
  static constexpr std::chrono::seconds kSeatHeldFor{30};

  int players_per_match = 4;
  int max_players = 2048;
  std::uint64_t seed = 0;
  bool allow_spectators = false;
  bool tell_everything = false;
  int threads = 1;
  int max_matches = 1024;
  int max_handshakes = 2048;
  // How long one match's tick may keep taking. 0 is the time between ticks.
  std::chrono::milliseconds match_budget{0};
  std::chrono::seconds drain_time{25};
  // With these, only the holders of tokens get in, and all that they send and are sent is sealed.
  std::optional<net::KeyRing> keys;
  std::string server_id;
};

// What a Host knows of the world, apart from its port.
struct Surroundings {
  net::Clock clock = std::chrono::steady_clock::now;  // which any worker may call
  std::function<net::WallTime()> wall_clock = net::wall_time;
  VitalsBoard* board = nullptr;
  // If set, a newcomer waits for a seat until this gives true. It must not block.
  std::function<bool()> may_admit;
  RecordingFolder* recordings = nullptr;
};

}  // namespace ghould
