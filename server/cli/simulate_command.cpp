#include <chrono>
#include <iostream>
#include <memory>

#include <CLI/CLI.hpp>

#include "protocol/command_line.h"
#include "server/balance/bot_team.h"
#include "server/cli/balance_run.h"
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
  std::vector<std::string> settings;
  BalanceOptions balance;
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

void print_trace(const Scenario& scenario, const SimulateOptions& options) {
  using Clock = std::chrono::steady_clock;
  BotTeam bots(scenario.stage->nav());
  std::optional<ScenarioRun> run;
  std::optional<Take> take;
  const auto start_take = [&](Match& match) {
    if (!options.record.empty()) {
      take.emplace(match, scenario.pose_every);
    }
  };
  run.emplace(scenario, start_take, std::ref(bots));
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

void simulate(const SimulateOptions& options) {
  std::vector<TomlTable> settings;
  settings.reserve(options.settings.size());
  for (const std::string& setting : options.settings) {
    settings.push_back(parse_setting(setting, "--set"));
  }
  const TomlTable file = TomlTable::read(options.scenario);
  if (options.balance.rounds > 0) {
    run_balance(file, settings, options.balance);
  } else {
    print_trace(with_settings(read_scenario(file), file, settings), options);
  }
}

void add_balance_options(CLI::App& command, BalanceOptions& options) {
  constexpr int kMostRounds = 1'000'000;
  constexpr int kMostThreads = 1024;
  CLI::Option* rounds =
      command.add_option("--rounds", options.rounds, "Play this many seeds, and print a table")
          ->transform(whole_number(1, kMostRounds))
          ->excludes("--quiet", "--record");
  command.add_option("--sweep", options.sweep, "Play the rounds for each of these values")
      ->type_name("KEY=V1,V2,...")
      ->needs(rounds);
  command.add_option("--threads", options.threads, "Play on this many threads, not on every core")
      ->transform(whole_number(1, kMostThreads))
      ->needs(rounds);
  command.add_flag("--json", options.json, "Print each row as a JSON object")->needs(rounds);
}

}  // namespace

void add_simulate_command(CLI::App& app) {
  const auto options = std::make_shared<SimulateOptions>();
  CLI::App* command = app.add_subcommand(
      "simulate", "Run a scenario with scripted players, and print what happens as JSON Lines");
  command->add_option("SCENARIO", options->scenario, "A scenario file (.toml)")->required();
  command->add_flag("--quiet", options->quiet, "Print only the summary");
  command->add_option("--record", options->record, "Write a recording to this file (.ghr)");
  command
      ->add_option("--set", options->settings,
                   "Change a value, such as monsters.ghoul.sight.range=12")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false)
      ->excludes("--record");
  add_balance_options(*command, options->balance);
  command->callback([options] {
    if (!options->record.empty()) {
      check_output("--record", options->record, options->scenario);
    }
    simulate(*options);
  });
}

}  // namespace ghould
