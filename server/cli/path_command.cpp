#include <array>
#include <iostream>
#include <memory>

#include <CLI/CLI.hpp>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "server/cli/commands.h"
#include "server/cli/monsters_option.h"
#include "server/content/load_stage.h"
#include "server/replay/json_numbers.h"
#include "server/world/reach.h"
#include "server/world/router.h"

namespace ghould {
namespace {

struct PathOptions {
  std::string level;
  Vec3 from{};
  Vec3 to{};
  std::string type;
  MonstersOption monsters;
  bool json = false;
};

struct PathReport {
  const char* status = "none";
  std::string remark;
  std::vector<Vec3> corners;
};

// The route that a monster of this build takes, with the doors as the level starts.
PathReport find_path(const NavMesh& nav, const Crowd::Build& build, Vec3 from, Vec3 to) {
  const auto near_start = nav.locate(from);
  const auto near_goal = nav.locate(to);
  if (!near_start || !near_goal) {
    return {.remark =
                fmt::format("there is no walkable floor near {}", near_start ? "--to" : "--from")};
  }
  const SizeId size = nav.size_nearest({build.radius, build.headroom});
  const Place start = nav.for_size(size, *near_start, {});
  const Place goal = nav.for_size(size, *near_goal, {});
  if (nav.size_of(start) != size) {
    return {.remark = "the monster has no room to stand at --from"};
  }
  const Landmarks landmarks(nav, 0);
  const Doors doors(nav);
  Router router(nav, landmarks, doors.states());
  Reach reach(nav, doors);
  const Reach::Walker walker{nav.room_of(start), build.opens_doors};
  if (reach.connects(walker, nav.room_of(goal))) {
    return {"ok", "it reaches the goal", router.corners(start, goal, build.opens_doors)};
  }
  return {"partial", "the goal is on a floor that cannot be reached, so it ends as near as it can",
          router.corners(start, reach.nearest_place(walker, goal.position), build.opens_doors)};
}

PathReport find_path(const PathOptions& options) {
  Level level = load_level(options.level);
  Crowd::Build build{.opens_doors = true};
  if (!options.type.empty()) {
    const Rules rules = load_rules(level, kDefaultTickRate, options.monsters.read());
    const Marker monster{.kind = MarkerKind::monster, .type = options.type, .origin = "--type"};
    add_body_size(level, rules, monster);
    build = site_of(monster, *level.nav, rules).type->build();
  }
  return find_path(*level.nav, build, options.from, options.to);
}

void print_path(const PathOptions& options) {
  const PathReport path = find_path(options);
  if (options.json) {
    auto corners = nlohmann::ordered_json::array();
    for (const Vec3 corner : path.corners) {
      corners.push_back(json_of(corner));
    }
    std::cout << nlohmann::ordered_json{{"status", path.status},
                                        {"length", rounded(length_of(path.corners))},
                                        {"corners", corners}}
              << '\n';
    return;
  }
  fmt::print("{}: {:.2f} m; {}\n", path.status, length_of(path.corners), path.remark);
  for (const Vec3 corner : path.corners) {
    fmt::print("  {:.2f}, {:.2f}, {:.2f}\n", corner.x, corner.y, corner.z);
  }
}

void add_point_option(CLI::App& command, const std::string& name, Vec3& point,
                      const std::string& description) {
  const auto store = [name, &point](const std::vector<float>& numbers) {
    if (numbers.size() != 3 || !is_finite({numbers[0], numbers[1], numbers[2]})) {
      throw CLI::ValidationError(name, "give three numbers, as in " + name + "=-4,0,12.5");
    }
    point = {numbers[0], numbers[1], numbers[2]};
  };
  command.add_option_function<std::vector<float>>(name, store, description)
      ->delimiter(',')
      ->allow_extra_args(false)
      ->type_name("X,Y,Z")
      ->required();
}

}  // namespace

void add_path_command(CLI::App& app) {
  const auto options = std::make_shared<PathOptions>();
  CLI::App* command = app.add_subcommand("path", "Print the route between two points of a level");
  command->add_option("LEVEL", options->level, "A mesh, a level file or a bake")->required();
  add_point_option(*command, "--from", options->from, "Where the route starts");
  add_point_option(*command, "--to", options->to, "Where it should end");
  command->add_option("--type", options->type,
                      "The monster type that walks it; left out, a player");
  options->monsters.add_to(*command);
  command->add_flag("--json", options->json, "Print one JSON object");
  command->callback([options] { print_path(*options); });
}

}  // namespace ghould
