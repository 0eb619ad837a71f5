#include <chrono>
#include <iostream>
#include <memory>

#include <CLI/CLI.hpp>

#include "protocol/command_line.h"
#include "server/cli/replay_options.h"
#include "server/cli/trace.h"

namespace ghould {
namespace {

struct PlaybackOptions {
  ReplayOptions replay;
  bool quiet = false;
  std::optional<double> pose_every;
};

void tell_what_if(const Replay& replay, const std::string& first_outcome) {
  if (!first_outcome.empty()) {
    fmt::print(stderr, "{}\n", first_outcome);
  } else if (const auto& divergence = replay.divergence()) {
    fmt::print(stderr,
               "The outcome is the same, though the match differs in detail from tick {}.\n",
               divergence->tick);
  } else {
    fmt::print(stderr, "The changes make no difference.\n");
  }
  if (replay.opening().rules_revision != kRulesRevision) {
    fmt::print(stderr,
               "The game's rules have changed since the recording, which may be the cause.\n");
  }
}

void play_back(const PlaybackOptions& options) {
  using Clock = std::chrono::steady_clock;
  Replay replay = options.replay.open();
  Trace trace(replay.opening().tick_rate, options.pose_every.value_or(replay.opening().pose_every),
              std::cout);
  std::vector<float> tick_ms;
  std::string first_outcome;
  for (auto start = Clock::now(); std::cout && replay.advance(); start = Clock::now()) {
    tick_ms.push_back(std::chrono::duration<float, std::milli>(Clock::now() - start).count());
    if (!options.quiet) {
      trace.print(replay.tick(), replay.happenings());
      if (trace.wants_poses(replay.tick())) {
        trace.print(replay.tick(), replay.poses());
      }
    }
    if (options.replay.has_changes() && first_outcome.empty()) {
      if (const auto difference = first_difference(replay.recorded(), replay.happenings())) {
        trace.print(replay.tick(), *difference);
        first_outcome = fmt::format("The outcome first differs at {:.2f} s (tick {}). {}",
                                    replay.seconds(), replay.tick(), difference->words());
      }
    }
  }
  trace.print_summary(replay.tick(), replay.hash(), std::move(tick_ms));
  if (!replay.is_whole()) {
    fmt::print(stderr, "{}: the recording stops at {:.2f} s, before its match had ended\n",
               options.replay.file, replay.seconds());
  }
  if (options.replay.has_changes()) {
    tell_what_if(replay, first_outcome);
  }
  options.replay.report_divergence(replay);
}

}  // namespace

void add_replay_command(CLI::App& app) {
  constexpr double kRarestPoses = 86'400;
  const auto options = std::make_shared<PlaybackOptions>();
  CLI::App* command = app.add_subcommand(
      "replay", "Run a recorded match again, and print what happens as JSON Lines");
  options->replay.add_to(*command);
  command->add_flag("--quiet", options->quiet, "Print only the summary");
  command->add_option("--pose-every", options->pose_every, "Seconds between poses; 0 for none")
      ->check(number_from(0, kRarestPoses));
  command->callback([options] { play_back(*options); });
}

}  // namespace ghould
