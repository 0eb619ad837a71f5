#pragma once

#include <string>
#include <vector>

#include "server/cli/commands.h"
#include "server/replay/replay.h"

namespace ghould {

// What `replay` and `explain` have in common: a recording, and any changes to its tuning.
struct ReplayOptions {
  void add_to(CLI::App& command);
  bool has_changes() const { return !monsters.empty() || !settings.empty(); }
  // Throws Error.
  Replay open() const;
  // Call it once the results are printed. If the match did not go as it was recorded to, and
  // nothing was changed, this says so. It then throws Error, unless the rules have changed since.
  void report_divergence(const Replay& replay) const;

  std::string file;
  std::string monsters;
  std::vector<std::string> settings;
};

}  // namespace ghould
