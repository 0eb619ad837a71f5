#pragma once

#include <optional>

#include "server/ai/headquarters/radio.h"
#include "server/ai/monster.h"

namespace ghould {

// A place that headquarters has sent a guard to check.
struct Errand {
  Place place;
  Tick deadline = 0;
};

// What headquarters and one guard's radio know about that guard.
struct StaffMember {
  enum class Standing : std::uint8_t { present, missing, found_dead };
  enum class Origin : std::uint8_t { level, team, lockdown_team };

  AgentId agent = 0;
  Origin origin = Origin::level;
  Standing standing = Standing::present;
  bool was_sent = false;  // it is away on an errand, or on what came of one
  Tick check_in_due = 0;
  Tick next_backup_call = 0;
  PlayerRef opponent;
  std::optional<AgentId> body_to_report;
  std::optional<Errand> errand;
  Place last_heard_from;
  Radio radio;
};

// An exit, or where reinforcements enter.
struct Post {
  Place place;
  Vec2 facing{};
  const MonsterType* type = nullptr;  // of the reinforcements
};

}  // namespace ghould
