#pragma once

#include <cstdint>

#include "client_stub/library/client.h"

// Who is who in a picture.
namespace ghould::sample {

// A player or a monster of any kind, as against a fixture or a projectile.
inline bool is_character(const Catalog::Type& type) {
  return type.role == Role::player || type.role == Role::monster || type.role == Role::bystander;
}

// Null if it is not in the picture.
const EntityState* find_entity(const client::Picture& picture, EntityId id);

enum class Turn : std::uint8_t { next, previous };

// Goes round the players and then the living monsters. From one that is not among them, it starts
// at an end. kNoEntity if there is nobody.
EntityId character_after(const client::Picture& picture, const Catalog& catalog, EntityId current,
                         Turn turn);

}  // namespace ghould::sample
