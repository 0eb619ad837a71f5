#pragma once

#include <memory>

#include "ghould/monster.h"
#include "server/ai/monster_type.h"

// A game's own states and conditions, as the state runner uses them.
namespace ghould {

std::shared_ptr<const State> adapt(std::unique_ptr<game::State> state, const Clip& clip);
std::shared_ptr<const Condition> adapt(std::unique_ptr<game::Condition> condition);

}  // namespace ghould
