#pragma once

#include <string>
#include <variant>
#include <vector>

#include "protocol/entity.h"
#include "protocol/movement.h"
#include "server/level/data_text.h"

namespace ghould {

// All that can be done to a match from outside. With its stage and seed, these decide it.
namespace command {

struct Step {};
struct Join {
  EntityId player = kNoEntity;  // the id that they were given
  std::string name;
};
struct Leave {
  EntityId player = kNoEntity;
};
struct Steer {
  EntityId player = kNoEntity;
  Input input;
};
struct Deliver {
  EntityId player = kNoEntity;
  std::string message;
};
struct Teleport {
  EntityId player = kNoEntity;
  Place place;
};
struct MakeNoise {
  EntityId player = kNoEntity;
  float range = 0;
};
struct MakeInvulnerable {
  EntityId player = kNoEntity;
};
struct Kill {
  EntityId entity = kNoEntity;
};
struct RemoveMonster {
  EntityId monster = kNoEntity;
};
struct Retune {
  std::vector<DataText> data;
};

}  // namespace command

using Command =
    std::variant<command::Step, command::Join, command::Leave, command::Steer, command::Deliver,
                 command::Teleport, command::MakeNoise, command::MakeInvulnerable, command::Kill,
                 command::RemoveMonster, command::Retune>;
using Journal = std::vector<Command>;

}  // namespace ghould
