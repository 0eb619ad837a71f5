#pragma once

#include <span>
#include <vector>

#include "client_stub/library/client.h"
#include "protocol/snapshot/frame.h"

namespace ghould::client {

// Every entity as the newest snapshot that held it left it, and the projectiles of the newest of
// all.
class KnownWorld {
 public:
  // Adds an event for each clip that it has not seen playing. Throws Error, and changes no entity,
  // if the frame does not agree with the catalog.
  void apply(const net::Frame& frame, const Catalog& catalog, std::vector<Event>& events);

  // In order of id.
  std::span<const EntityState> entities() const { return entities_; }
  const EntityState* find(EntityId id) const;

 private:
  void forget_the_gone(const net::Frame& frame);

  std::vector<EntityState> entities_;
  std::vector<EntityId> projectiles_;  // of the last frame, in order
};

}  // namespace ghould::client
