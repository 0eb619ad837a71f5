#include "server/content/registry.h"

#include <algorithm>
#include <utility>

#include "protocol/error.h"
#include "server/content/edge_conditions.h"
#include "server/content/state_kinds.h"
#include "server/modes/escape.h"
#include "server/modes/survival.h"

namespace ghould {
namespace {

Registry& additions() {
  static Registry added{.modes = {{"escape", game::read_mode<modes::Escape>},
                                  {"survival", game::read_mode<modes::Survival>}},
                        .default_mode = "survival",
                        .thing_types = {"pickup", "exit"}};
  return added;
}

// Names are keys and values in TOML.
void check_name(const std::string& name, std::string_view what, bool is_taken) {
  constexpr std::size_t kLongest = 64;
  if (name.empty() || name.size() > kLongest ||
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-") !=
          std::string::npos) {
    throw Error("the name of a {} must be 1 to {} letters, digits, '_' or '-', and not '{}'", what,
                kLongest, name);
  }
  if (is_taken) {
    throw Error("there is a {} called '{}' already", what, name);
  }
}

}  // namespace

const Registry& registry() {
  return additions();
}

void game::add_mode(std::string name, std::function<ModeMaker(const Settings&)> read) {
  check_name(name, "mode", registry().modes.contains(name));
  additions().default_mode = name;
  additions().modes.emplace(std::move(name), std::move(read));
}

void game::add_state_kind(std::string name,
                          std::function<std::unique_ptr<State>(const Settings&)> read) {
  check_name(name, "state kind", std::ranges::count(state_kind_names(), name) > 0);
  additions().state_kinds.emplace(std::move(name), std::move(read));
}

void game::add_condition(std::string name,
                         std::function<std::unique_ptr<Condition>(const Settings&)> read) {
  check_name(name, "condition", std::ranges::count(condition_names(), name) > 0);
  additions().conditions.emplace(std::move(name), std::move(read));
}

void game::add_thing_type(std::string name) {
  check_name(name, "type of thing", std::ranges::count(registry().thing_types, name) > 0);
  additions().thing_types.push_back(std::move(name));
}

void game::add_monster_file(const std::string& type, std::string toml) {
  const std::string file = type + ".toml";
  check_name(type, "monster file",
             std::ranges::count(registry().monster_files, file, &DataText::name) > 0);
  additions().monster_files.push_back({DataText::Kind::monster, file, std::move(toml)});
}

}  // namespace ghould
