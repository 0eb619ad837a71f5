#include "server/content/load_stage.h"

#include <algorithm>
#include <utility>

#include "protocol/error.h"
#include "server/content/monster_file.h"
#include "server/content/rules_file.h"
#include "server/support/spelling.h"

namespace ghould {

Rules load_rules(const Level& level, int tick_rate, DataFiles data, const TomlTable* overrides) {
  constexpr std::size_t kMostTypes = 250;
  data.add(level.data);
  if (overrides != nullptr) {
    data.override_with(*overrides);
  }
  if (data.monsters.size() > kMostTypes) {
    throw Error("there are {} monster types, and the limit is {}", data.monsters.size(),
                kMostTypes);
  }
  Rules rules = read_rules(data.rules, tick_rate);
  data.rules.table("headquarters")->choice("reinforcement_type", keys_of(data.monsters));
  for (const auto& [name, file] : data.monsters) {
    if (std::ranges::count(rules.catalog.types, name, &Catalog::Type::name) > 0) {
      file.fail({}, fmt::format("a monster type cannot be called '{}'", name));
    }
    add_monster_type(name, data, level.nav->agent_radius(), rules);
  }
  return rules;
}

std::shared_ptr<const Stage> load_stage(Level level, int tick_rate, DataFiles data,
                                        const TomlTable* overrides) {
  Rules rules = load_rules(level, tick_rate, std::move(data), overrides);
  add_body_sizes(level, rules);
  return std::make_shared<const Stage>(std::move(level), std::move(rules));
}

}  // namespace ghould
