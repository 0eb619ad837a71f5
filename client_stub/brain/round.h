#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "protocol/entity.h"

namespace ghould::brain {

// What the `escape` mode tells its clients.
struct Round {
  enum class Phase : std::uint8_t { waiting, starting, playing, over };
  enum class Outcome : std::uint8_t { none, escaped, fell, out_of_time };

  // The type of thing that the team has to get to now.
  std::string_view goal() const { return collected < pickups ? "pickup" : "exit"; }

  Phase phase = Phase::waiting;
  std::optional<Tick> until;  // the end of the phase
  std::uint32_t number = 0;
  std::uint32_t players = 0;
  std::uint32_t full_team = 0;
  std::uint32_t collected = 0;
  std::uint32_t pickups = 0;
  float revive_reach = 0;
  float revive_takes = 0;
  std::set<EntityId> escaped;
  std::map<EntityId, Tick> reviving;  // when each will be up
  Outcome outcome = Outcome::none;
};

// Parses a mode's state, when it has changed.
class RoundReader {
 public:
  // Null unless `state` is a well-formed one of `escape`. It lasts until the next call.
  const Round* read(const std::string& state);

 private:
  std::string state_;
  std::optional<Round> round_;
};

}  // namespace ghould::brain
