#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "protocol/messages/server_messages.h"
#include "server/sim/match.h"

namespace ghould {

// Keeps one client up to date with what is not in snapshots and is no event: the catalog, the
// mode's state and messages, its player's pace, and the server's closing.
class Briefing {
 public:
  // Call it on each tick. Usually there is nothing. `player` is none for a spectator.
  std::vector<net::News> update(const Match& match, EntityId player,
                                std::optional<std::uint16_t> closing_in);

 private:
  std::uint32_t retunings_ = 0;
  std::uint32_t state_version_ = 0;
  float pace_ = 1;
  bool knows_of_closing_ = false;
};

}  // namespace ghould
