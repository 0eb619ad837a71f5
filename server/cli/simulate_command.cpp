#include <chrono>
#include <iostream>
#include <memory>

#include <CLI/CLI.hpp>

#include "server/cli/commands.h"
#include "server/cli/outputs.h"
#include "server/cli/trace.h"
#include "server/content/scenario_file.h"
#include "server/replay/narrator.h"
#include "server/replay/recorder.h"
#include "server/replay/recording_codec.h"
#include "server/replay/recording_file.h"
#include "server/sim/scenario_run.h"
#include "server/support/files.h"

namespace ghould {
namespace {

struct SimulateOptions {
  std::string scenario;
  bool quiet = false;
  std::string record;
};

// A scenario's recording. It is written whole or not at all, so that no earlier one is lost.
class Take {
 public:
  Take(Match& match, double pose_every)
      : bytes_(start_of_recording(match.stage().level())),
        recorder_(match, [this](const Reel& reel) { add(encode(reel)); }) {
    Opening opening = opening_of(match);
    opening.pose_every = pose_every;
    add(encode(opening));
  }

  void end_turn() { recorder_.end_turn(); }
  void write(const std::filesystem::path& path) {
    recorder_.finish();
    write_file(path, bytes_);
  }

 private:
  void add(std::span<const std::uint8_t> content) {
    const std::vector<std::uint8_t> chunk = chunk_of(content);
    bytes_.insert(bytes_.end(), chunk.begin(), chunk.end());
  }

  std::vector<std::uint8_t> bytes_;
  Recorder recorder_;
};

void simulate(const SimulateOptions& options) {
  using Clock = std::chrono::steady_clock;
  const Scenario scenario = read_scenario(TomlTable::read(options.scenario));
  std::optional<ScenarioRun> run;
  std::optional<Take> take;
  run.emplace(scenario, [&](Match& match) {
    if (!options.record.empty()) {
      take.emplace(match, scenario.pose_every);
    }
  });
  const Match& match = run->match();
  Trace trace(match.rules().movement.tick_rate, scenario.pose_every, std::cout);
  std::vector<float> tick_ms;
  while (std::cout) {
    if (take) {
      take->end_turn();
    }
    if (!options.quiet) {
      trace.print(match.tick(), happenings_of(match, run->events()));
      if (trace.wants_poses(match.tick())) {
        trace.print(match.tick(), poses_of(match));
      }
    }
    if (run->is_over()) {
      break;
    }
    const auto start = Clock::now();
    run->step();
    tick_ms.push_back(std::chrono::duration<float, std::milli>(Clock::now() - start).count());
  }
  if (take && run->is_over()) {
    take->write(options.record);
  }
  trace.print_summary(match.tick(), match.hash(), std::move(tick_ms));
}

}  // namespace

void add_simulate_command(CLI::App& app) {
  const auto options = std::make_shared<SimulateOptions>();
  CLI::App* command = app.add_subcommand(
      "simulate", "Run a scenario with scripted players, and print what happens as JSON Lines");
  command->add_option("SCENARIO", options->scenario, "A scenario file (.toml)")->required();
  command->add_flag("--quiet", options->quiet, "Print only the summary");
  command->add_option("--record", options->record, "Write a recording to this file (.ghr)");
  command->callback([options] {
    if (!options->record.empty()) {
      check_output("--record", options->record, options->scenario);
    }
    simulate(*options);
  });
}

}  // namespace ghould
