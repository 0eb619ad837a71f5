#include "server/content/monster_file.h"

#include <algorithm>

#include <fmt/core.h>

#include "server/content/monster_states.h"
#include "server/content/value_reader.h"
#include "server/support/spelling.h"

namespace ghould {
namespace {

TomlTable with_ancestors(const std::string& name, const DataFiles& data) {
  const std::vector<std::string> names = keys_of(data.monsters);
  std::vector<std::string> lineage{name};
  TomlTable merged = data.monsters.at(name);
  while (const auto parent = data.monsters.at(lineage.back()).choice("extends", names)) {
    if (std::ranges::find(lineage, names[*parent]) != lineage.end()) {
      data.monsters.at(lineage.back())
          .fail("extends", fmt::format("'{}' ends up extending itself", names[*parent]));
    }
    lineage.push_back(names[*parent]);
    merged = merged.over(data.monsters.at(lineage.back()));
  }
  return merged;
}

void read_senses(const ValueReader& file, MonsterType& type) {
  if (const auto sight = file.section("sight", {"range", "cone"})) {
    type.sight = {sight->metres("range"), sight->cone_cosine("cone")};
  }
  if (const auto circles = file.section("circles", {"engage", "disengage"})) {
    const float engage = circles->metres("engage");
    type.circles = {engage, circles->metres("disengage", engage)};
    if (engage > type.circles.disengage) {
      circles->table().fail(circles->table().uppermost({"engage", "disengage"}),
                            fmt::format("'engage' ({:g}) is beyond 'disengage' ({:g})", engage,
                                        type.circles.disengage));
    }
  }
  if (const auto ears = file.section("ears", {"keenness", "quietest", "heeds_monsters", "hunts"})) {
    type.ears = {ears->number("keenness", 0, 10, 1), ears->metres("quietest", 0),
                 ears->flag("heeds_monsters"), ears->flag("hunts")};
  }
  if (const auto persistence = file.section(
          "persistence", {"relentless_for", "forget_after", "ignore_unreachable_for"})) {
    type.persistence = {persistence->ticks("relentless_for", 0),
                        persistence->ticks("forget_after", 0),
                        persistence->ticks("ignore_unreachable_for", 0)};
  }
  if (const auto touch = file.section("touch", {"damage", "interval", "reach"})) {
    type.touch = {touch->points("damage", 0), touch->ticks("interval"), touch->metres("reach")};
  }
}

}  // namespace

void add_monster_type(const std::string& name, const DataFiles& data, float default_radius,
                      Rules& rules) {
  const ValueReader file(with_ancestors(name, data), rules);
  file.table().allow_only({"extends", "health", "radius", "eye_height", "first_state", "sight",
                           "circles", "ears", "height", "opens_doors", "staff", "persistence",
                           "touch", "clips", "states"});
  constexpr float kAboveTheEyes = 0.15F;
  constexpr float kSmallestRadius = 0.01F;
  std::vector<Catalog::Type>& listed = rules.catalog.types;
  MonsterType type{.name = name,
                   .id = static_cast<TypeId>(std::ranges::find(listed, name, &Catalog::Type::name) -
                                             listed.begin()),
                   .health = file.points("health", 1),
                   .radius = file.number("radius", kSmallestRadius, 10,
                                         std::max(default_radius, kSmallestRadius)),
                   .height = file.metres("height", file.metres("eye_height") + kAboveTheEyes),
                   .headroom = file.metres("height", 0),
                   .eye_height = file.metres("eye_height"),
                   .opens_doors = file.flag("opens_doors"),
                   .is_staff = file.flag("staff")};
  read_senses(file, type);
  read_state_graph(file.table(), rules, type);
  const bool does_harm = type.touch || std::ranges::any_of(type.states, [](const StateNode& node) {
                           return node.state->does_harm();
                         });
  listed.resize(std::max<std::size_t>(listed.size(), type.id + 1));
  listed[type.id] = {name, type.radius, type.health, does_harm ? Role::monster : Role::bystander,
                     type.height};
  const auto earlier = std::ranges::find(rules.monsters, name, &MonsterType::name);
  if (earlier == rules.monsters.end()) {
    rules.monsters.push_back(std::move(type));
  } else if (earlier->is_staff == type.is_staff) {
    *earlier = std::move(type);
  } else {
    file.table().fail("staff", "'staff' cannot change while matches are running");
  }
}

}  // namespace ghould
