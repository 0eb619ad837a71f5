#pragma once

#include <memory>

#include "server/sim/stage.h"

namespace ghould {

constexpr int kDefaultTickRate = 30;
constexpr int kMinTickRate = 10;
constexpr int kMaxTickRate = 120;

// Sets `level` up for play with the bundled monsters and player rules. Throws Error.
std::shared_ptr<const Stage> load_stage(Level level, int tick_rate);

}  // namespace ghould
