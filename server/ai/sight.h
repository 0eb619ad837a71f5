#pragma once

#include <span>

#include "server/ai/mind.h"

namespace ghould {

// A monster keeps a target in sight in every direction, and to its wider circle.
enum class Looking : std::uint8_t { for_anyone, at_target };

inline Sight sight_of(const Monster& monster) {
  return {monster.type->sight->range * monster.keenness, monster.type->sight->cone_cosine};
}

// Whether something `offset` away is within the range and cone of one who faces `facing`, or every
// way.
bool is_in_view(const Sight& sight, std::optional<Vec2> facing, Vec3 offset);
// Whether a ray from `eye` reaches the player's head, chest or feet. `cover` is the looker's memory
// of what last stopped one.
bool has_clear_line(const World& world, const Rules& rules, Vec3 eye, const Player& player,
                    std::span<PanelId> cover = {});
// Whether some such ray is clear for a blow too.
bool is_exposed(const Mind& mind, const Player& player);
// Whether the monster's own eyes see this point.
bool sees_point(const Mind& mind, Vec3 point);

bool is_in_circle(const Mind& mind, const Player& player, Looking looking);
// By its circle or its eyes.
bool perceives(const Mind& mind, const Player& player, Looking looking);
// For a monster that has a testimony, and did not look.
void testify_ignoring(const Mind& mind, const Player& player);

}  // namespace ghould
