#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "server/support/toml_table.h"

namespace ghould {

// What `ghould simulate --rounds` is asked for.
struct BalanceOptions {
  std::size_t rounds = 0;
  std::string sweep;        // KEY=V1,V2,... or empty
  std::size_t threads = 0;  // 0 is one for each usable core
  bool json = false;
};

// Plays the rounds and prints their table. Throws Error before any round for a bad setting, and
// after the table if a round failed.
void run_balance(const TomlTable& file, const std::vector<TomlTable>& settings,
                 const BalanceOptions& options);

}  // namespace ghould
