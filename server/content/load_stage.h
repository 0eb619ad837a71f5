#pragma once

#include <memory>

#include "server/content/data_files.h"
#include "server/sim/stage.h"

namespace ghould {

constexpr int kDefaultTickRate = 30;
constexpr int kMinTickRate = 10;
constexpr int kMaxTickRate = 120;

// The rules in `data`, as the level's own data changes them and then as `overrides` does.
// Throws Error.
Rules load_rules(const Level& level, int tick_rate, DataFiles data,
                 const TomlTable* overrides = nullptr);

// Sets `level` up for play under those rules, and bakes any body size that it lacks. Throws Error.
std::shared_ptr<const Stage> load_stage(Level level, int tick_rate, DataFiles data = bundled_data(),
                                        const TomlTable* overrides = nullptr);

// `earlier` with its monster types read again from `data`, which must hold the level's own. Every
// id keeps its meaning, a type that has gone stays as it was, and no other rule changes.
// Throws Error.
std::shared_ptr<const Rules> retune(const Stage& stage, const Rules& earlier,
                                    const DataFiles& data);

}  // namespace ghould
