#include "server/content/edge_conditions.h"

#include <fmt/core.h>

#include "server/ai/conditions.h"
#include "server/ai/states/game_state.h"
#include "server/content/game_settings.h"
#include "server/content/registry.h"
#include "server/support/spelling.h"

namespace ghould {
namespace {

template <bool (*Fact)(Mind&, State::Outcome)>
void read_fact(const TomlTable& edge, std::string_view key, const char* if_true,
               const char* if_false, std::vector<Clause>& clauses) {
  if (const auto wanted = edge.flag(key)) {
    clauses.push_back({std::make_shared<Is<Fact>>(*wanted), *wanted ? if_true : if_false});
  }
}

Clause reach_clause(float radius, bool wanted) {
  return {std::make_shared<TargetInReach>(radius, wanted),
          fmt::format("its target is {}within {:g} m along a clear line", wanted ? "" : "not ",
                      radius)};
}

}  // namespace

std::vector<std::string> condition_names() {
  std::vector<std::string> names{"done",
                                 "has_target",
                                 "has_clue",
                                 "has_duty",
                                 "target_in_reach",
                                 "target_out_of_reach",
                                 "target_in_engage",
                                 "target_out_of_engage",
                                 "clear_line"};
  std::ranges::copy(keys_of(registry().conditions), std::back_inserter(names));
  return names;
}

std::vector<Clause> read_conditions(const ValueReader& edge, const MonsterType& type) {
  const TomlTable& table = edge.table();
  const std::vector<std::string> names = condition_names();
  table.allow_only(std::vector<std::string_view>(names.begin(), names.end()));
  std::vector<Clause> clauses;
  read_fact<fact::done>(table, "done", "its state has run its course",
                        "its state is still under way", clauses);
  read_fact<fact::has_target>(table, "has_target", "it has a target", "it has no target", clauses);
  read_fact<fact::has_clue>(table, "has_clue", "it has a place to heed", "it has no place to heed",
                            clauses);
  read_fact<fact::has_duty>(table, "has_duty", "it has a duty from headquarters",
                            "it has no duty from headquarters", clauses);
  for (const auto& [key, wanted] :
       {std::pair{"target_in_reach", true}, {"target_out_of_reach", false}}) {
    if (const auto radius = edge.metres_if_given(key)) {
      clauses.push_back(reach_clause(*radius, wanted));
    }
  }
  for (const auto& [key, wanted] :
       {std::pair{"target_in_engage", true}, {"target_out_of_engage", false}}) {
    if (table.has(key) && type.circles.engage == 0) {
      table.fail(key,
                 fmt::format("'{}' needs an `engage` circle, and '{}' has none", key, type.name));
    }
    if (table.has(key)) {
      clauses.push_back(reach_clause(edge.share(key) * type.circles.engage, wanted));
    }
  }
  read_fact<fact::clear_line>(table, "clear_line", "it has a clear line to its target",
                              "it has no clear line to a target", clauses);
  for (const auto& [name, read] : registry().conditions) {
    if (table.has(name)) {
      clauses.push_back({adapt(read(GameSettings(table))), fmt::format("'{}' holds", name)});
    }
  }
  return clauses;
}

}  // namespace ghould
