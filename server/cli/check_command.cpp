#include <algorithm>
#include <iostream>
#include <memory>

#include <CLI/CLI.hpp>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "protocol/error.h"
#include "server/check/picture.h"
#include "server/cli/commands.h"
#include "server/cli/monsters_option.h"
#include "server/level/extension.h"
#include "server/replay/json_numbers.h"
#include "server/support/files.h"

namespace ghould {
namespace {

struct CheckOptions {
  std::string level;
  std::string image;
  MonstersOption monsters;
  bool json = false;
  bool strict = false;
};

Findings findings_for(const CheckOptions& options) {
  try {
    return check_level(options.level, options.monsters.read());
  } catch (const Error& error) {
    return {.problems = {{Severity::error, "--monsters", error.what()}}};
  }
}

void print_json(const Findings& findings, double area) {
  auto list = nlohmann::ordered_json::array();
  for (const auto& [severity, where, message, at] : findings.problems) {
    list.push_back({{"severity", name_of(severity)}, {"where", where}, {"message", message}});
    if (at) {
      list.back()["at"] = json_of(*at);
    }
  }
  const nlohmann::ordered_json report{{"walkable_area", rounded(area)}, {"problems", list}};
  std::cout << report.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) << std::endl;
}

void print_text(const Findings& findings, double area) {
  const Problems& problems = findings.problems;
  int number = 0;
  for (const Problem& problem : problems) {
    fmt::print("{}. {}: {}: {}\n", ++number, name_of(problem.severity), problem.where,
               problem.message);
  }
  if (findings.marker_count == 0) {
    fmt::print("the level has no markers, so it plays with the default ones\n");
  } else if (const auto count = findings.marker_count) {
    fmt::print("the level has {} marker{}\n", *count, *count == 1 ? "" : "s");
  }
  fmt::print("{}{:.1f} m2 of walkable floor\n", problems.empty() ? "no problems; " : "", area);
  std::fflush(stdout);
}

void run_check(const CheckOptions& options) {
  // This also keeps it from overwriting the level.
  if (!options.image.empty() && extension_of(options.image) != ".svg") {
    throw CLI::ValidationError("--image", "the name of the picture must end in .svg");
  }
  const Findings findings = findings_for(options);
  const Problems& problems = findings.problems;
  (options.json ? print_json : print_text)(
      findings, findings.stage ? findings.stage->nav().walkable_area() : 0);
  if (!options.image.empty()) {
    write_file(options.image,
               draw_findings(findings, std::filesystem::path(options.level).filename()));
  }
  const auto errors = std::ranges::count(problems, Severity::error, &Problem::severity);
  if (errors > 0 || (options.strict && !problems.empty())) {
    throw Error("{} failed the check; errors: {}, warnings: {}", options.level, errors,
                std::ssize(problems) - errors);
  }
}

}  // namespace

void add_check_command(CLI::App& app) {
  const auto options = std::make_shared<CheckOptions>();
  CLI::App* command = app.add_subcommand("check", "List what is wrong with a level");
  command->add_option("LEVEL", options->level, "A mesh, a level file or a bake")->required();
  command->add_flag("--json", options->json, "Print one JSON object");
  command->add_option("--image", options->image, "Draw each floor, with its markers and problems")
      ->type_name("OUT.svg");
  command->add_flag("--strict", options->strict, "Fail on warnings too");
  options->monsters.add_to(*command);
  command->callback([options] { run_check(*options); });
}

}  // namespace ghould
