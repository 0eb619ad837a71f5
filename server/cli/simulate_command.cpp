#include <chrono>
#include <iostream>
#include <memory>

#include <CLI/CLI.hpp>

#include "protocol/error.h"
#include "server/cli/commands.h"
#include "server/cli/trace.h"
#include "server/content/scenario_file.h"

namespace ghould {
namespace {

struct SimulateOptions {
  std::string scenario;
  bool quiet = false;
};

void simulate(const SimulateOptions& options) {
  using Clock = std::chrono::steady_clock;
  ScenarioRun run(read_scenario(TomlTable::read(options.scenario)));
  Trace trace(run, std::cout);
  std::vector<float> tick_ms;
  while (std::cout) {
    if (!options.quiet) {
      trace.print_tick();
    }
    if (run.is_over()) {
      break;
    }
    const auto start = Clock::now();
    run.step();
    tick_ms.push_back(std::chrono::duration<float, std::milli>(Clock::now() - start).count());
  }
  trace.print_summary(std::move(tick_ms));
  if (!std::cout.flush()) {
    throw Error("cannot write the trace to standard output");
  }
}

}  // namespace

void add_simulate_command(CLI::App& app) {
  const auto options = std::make_shared<SimulateOptions>();
  CLI::App* command = app.add_subcommand(
      "simulate", "Run a scenario with scripted players, and print what happens as JSON Lines");
  command->add_option("SCENARIO", options->scenario, "A scenario file (.toml)")->required();
  command->add_flag("--quiet", options->quiet, "Print only the summary");
  command->callback([options] { simulate(*options); });
}

}  // namespace ghould
