#pragma once

#include <memory>

#include "protocol/entity.h"
#include "protocol/movement.h"
#include "server/level/level.h"

namespace ghould {

// A level made ready for play under a set of rules. It never changes, so its matches share it.
class Stage {
 public:
  const Level& level() const;
  const NavMesh& nav() const;
  const Catalog& catalog() const;
  // Holds the tick rate too.
  const MovementRules& movement() const;
};

}  // namespace ghould
