#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "protocol/geometry.h"

namespace ghould {

// Steps since the match began.
using Tick = std::uint32_t;
// Names one thing within a match. Ids count up from 1.
using EntityId = std::uint32_t;
// Indices into the Catalog's lists.
using TypeId = std::uint16_t;
using ClipId = std::uint16_t;
using CueId = std::uint16_t;

constexpr EntityId kNoEntity = 0;
constexpr TypeId kPlayerType = 0;

struct Animation {
  // Starts `next` at normal speed, unless it is playing. Returns whether it did.
  bool switch_to(ClipId next, Tick now) {
    const bool differs = clip != next;
    *this = differs ? Animation{next, now} : *this;
    return differs;
  }

  ClipId clip = 0;
  Tick start = 0;
  // The rate to play the clip at, with its shortest and longest duration already applied.
  float speed = 1;

  bool operator==(const Animation&) const = default;
};

// All that an onlooker can know about an entity.
struct EntityState {
  EntityId id = kNoEntity;
  TypeId type = kPlayerType;
  Vec3 position{};  // of the feet
  Yaw facing = 0;
  std::uint16_t health = 0;  // 0 is dead
  Animation animation;

  bool operator==(const EntityState&) const = default;
};

enum class Role : std::uint8_t {
  player,
  monster,
  bystander,  // a monster that does no harm
  door,       // its id is its DoorId plus 1, and its clip is "open" or "shut"
  camera,     // its position is the lens; its clip is "watch", or "track" while it sees a player
  alarm,      // its clip is "quiet" or "ringing"
  projectile,
  thing,  // what a mode has put there, such as a pickup or an exit
};

// What the ids in states and events mean. Tuning a live match can add entries and change a type's
// numbers, but no id changes its meaning.
struct Catalog {
  struct Type {
    std::string name;
    float radius = 0;
    std::uint16_t max_health = 0;
    Role role = Role::player;
    float height = 0;
  };
  struct Clip {
    std::string name;
    float length = 0;  // seconds at speed 1
    bool loops = false;

    bool operator==(const Clip&) const = default;
  };

  bool follows(const Catalog& earlier) const {
    const auto starts_with = [](const auto& list, const auto& start, auto key) {
      return std::ranges::mismatch(list, start, {}, key, key).in2 == start.end();
    };
    return starts_with(types, earlier.types, &Type::name) &&
           starts_with(clips, earlier.clips, std::identity()) &&
           starts_with(cues, earlier.cues, std::identity());
  }

  std::vector<Type> types;
  std::vector<Clip> clips;
  std::vector<std::string> cues;  // one-off sounds, such as "scream"
};

}  // namespace ghould
