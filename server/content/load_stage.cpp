#include "server/content/load_stage.h"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "protocol/error.h"
#include "server/content/monster_file.h"
#include "server/content/rules_file.h"
#include "server/support/spelling.h"

namespace ghould {
namespace {

void add_monster_types(const DataFiles& data, float default_radius, Rules& rules) {
  constexpr std::size_t kMostTypes = 250;
  if (const std::size_t count = std::max(data.monsters.size(), rules.monsters.size());
      count > kMostTypes) {
    throw Error("there are {} monster types, and the limit is {}", count, kMostTypes);
  }
  for (const auto& [name, file] : data.monsters) {
    if (std::ranges::count(rules.catalog.types, name, &Catalog::Type::name) >
        std::ranges::count(rules.monsters, name, &MonsterType::name)) {
      file.fail({}, fmt::format("a monster type cannot be called '{}'", name));
    }
    add_monster_type(name, data, default_radius, rules);
  }
  rules.data = data.texts;
}

DataFiles with_deleted_files(const DataFiles& data, std::span<const DataText> earlier) {
  DataFiles whole = data;
  for (const DataText& file : earlier) {
    if (file.kind == DataText::Kind::monster &&
        !data.monsters.contains(std::filesystem::path(file.name).stem())) {
      whole.add({&file, 1});
    }
  }
  return whole;
}

}  // namespace

Rules load_rules(const Level& level, int tick_rate, DataFiles data, const TomlTable* overrides) {
  data.add(level.data);
  if (overrides != nullptr) {
    data.override_with(*overrides);
  }
  Rules rules = read_rules(data.rules, tick_rate);
  data.rules.table("headquarters")->choice("reinforcement_type", keys_of(data.monsters));
  add_monster_types(data, level.nav->agent_radius(), rules);
  return rules;
}

std::shared_ptr<const Stage> load_stage(Level level, int tick_rate, DataFiles data,
                                        const TomlTable* overrides) {
  Rules rules = load_rules(level, tick_rate, std::move(data), overrides);
  add_body_sizes(level, rules);
  return std::make_shared<const Stage>(std::move(level), std::move(rules));
}

std::shared_ptr<const Rules> retune(const Stage& stage, const Rules& earlier,
                                    const DataFiles& data) {
  // A recording holds only the latest data, so no type may owe its values to an earlier retuning.
  Rules rules = earlier;
  std::ranges::copy(stage.rules().monsters, rules.monsters.begin());
  add_monster_types(with_deleted_files(data, earlier.data), stage.nav().agent_radius(), rules);
  ++rules.retunings;
  return std::make_shared<const Rules>(std::move(rules));
}

}  // namespace ghould
