#include "server/cli/replay_options.h"

#include <CLI/CLI.hpp>

#include "protocol/error.h"
#include "protocol/messages/plain_text.h"
#include "server/cli/monsters_option.h"
#include "server/content/data_files.h"

namespace ghould {

void ReplayOptions::add_to(CLI::App& command) {
  command.add_option("FILE", file, "A recording (.ghr)")->required();
  command.add_option("--monsters", monsters, "What if these monster files had been used?");
  command
      .add_option("--set", settings,
                  "What if a value had been this? Such as monsters.ghoul.sight.range=12")
      ->allow_extra_args(false);
}

Replay ReplayOptions::open() const {
  std::vector<DataText> changes = monster_files_in(monsters);
  for (const std::string& setting : settings) {
    changes.push_back({DataText::Kind::overrides, "--set", setting});
    parse_setting(setting, "--set");
  }
  return Replay(file, std::move(changes));
}

void ReplayOptions::report_divergence(const Replay& replay) const {
  if (!replay.divergence() || has_changes()) {
    return;
  }
  const auto& [tick, cause] = *replay.divergence();
  const std::string problem = fmt::format(
      "{}: tick {} ({:.2f} s) is the first that differs from the recording{}; from there on, what "
      "is shown is the story that was recorded",
      file, tick, static_cast<double>(tick) / replay.opening().tick_rate,
      cause.empty() ? "" : ": " + net::plain_text(cause));
  if (replay.opening().rules_revision == kRulesRevision) {
    throw Error("{}", problem);
  }
  fmt::print(stderr, "{}. It was made under revision {} of the game's rules, and this is {}\n",
             problem, replay.opening().rules_revision, kRulesRevision);
}

}  // namespace ghould
