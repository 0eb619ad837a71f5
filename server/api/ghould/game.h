#pragma once

#include <functional>
#include <memory>
#include <string>
#include <type_traits>
#include <utility>

#include "ghould/mode.h"
#include "ghould/monster.h"

// What a game adds to ghould. It holds for the whole process, so add it all first. A name that is
// taken throws a std::runtime_error.
namespace ghould::game {

// Makes the mode of each new match.
using ModeMaker = std::function<std::unique_ptr<Mode>()>;

// `read` is given [rules.modes.NAME] once for each level. The last mode to be added is the one
// that is played, unless `--mode` or a file's `rules.mode` chooses another.
GHOULD_PUBLIC void add_mode(std::string name, std::function<ModeMaker(const Settings&)> read);
// For `kind = "NAME"`. `read` is given the state's table.
GHOULD_PUBLIC void add_state_kind(std::string name,
                                  std::function<std::unique_ptr<State>(const Settings&)> read);
// For `NAME = ...` in an edge. `read` is given the edge's table, and asks it for NAME.
GHOULD_PUBLIC void add_condition(std::string name,
                                 std::function<std::unique_ptr<Condition>(const Settings&)> read);
// For Match::spawn_thing(). There are "pickup" and "exit" already.
GHOULD_PUBLIC void add_thing_type(std::string name);
// A monster file that goes with the program, as the bundled ones do.
GHOULD_PUBLIC void add_monster_file(const std::string& type, std::string toml);

// Makes a `Made` from its settings, or from nothing if it takes none.
template <typename Made>
std::unique_ptr<Made> make_from(const Settings& settings) {
  if constexpr (std::is_constructible_v<Made, const Settings&>) {
    return std::make_unique<Made>(settings);
  } else {
    return std::make_unique<Made>();
  }
}

// Each match gets a copy of one `Rules` that was made from the settings.
template <typename Rules>
ModeMaker read_mode(const Settings& settings) {
  return [first = *make_from<Rules>(settings)] { return std::make_unique<Rules>(first); };
}

// add_mode() for a class that can be copied, and made from its settings or from nothing.
template <typename Rules>
void add_mode(std::string name) {
  add_mode(std::move(name), read_mode<Rules>);
}

// The same, for a class of state.
template <typename Kind>
void add_state_kind(std::string name) {
  add_state_kind(std::move(name), make_from<Kind>);
}

// The same, for a class of condition.
template <typename Test>
void add_condition(std::string name) {
  add_condition(std::move(name), make_from<Test>);
}

// The whole `ghould` program, with every subcommand. Return its result from `main`.
GHOULD_PUBLIC int run(int argc, char** argv);

}  // namespace ghould::game
