#include <chrono>
#include <iostream>
#include <memory>

#include <CLI/CLI.hpp>

#include "protocol/command_line.h"
#include "server/cli/outputs.h"
#include "server/cli/replay_options.h"
#include "server/cli/trace.h"
#include "server/level/extension.h"
#include "server/page/page.h"
#include "server/support/files.h"

namespace ghould {
namespace {

struct PlaybackOptions {
  ReplayOptions replay;
  bool quiet = false;
  std::optional<double> pose_every;
  std::optional<std::string> html;
};

void check_page_path(const std::filesystem::path& page, const std::filesystem::path& recording) {
  check_output("--html", page, recording);
  if (std::error_code missing; extension_of(page) == ".ghr" && exists(page, missing)) {
    throw CLI::ValidationError("--html", "it would overwrite the recording " + page.string());
  }
}

void write_page(const PlaybackOptions& options, Chronicle& chronicle,
                std::optional<PageCaption::Mark> difference) {
  PageCaption caption{options.replay.file, {}, std::move(difference)};
  if (!options.replay.monsters.empty()) {
    caption.what_if = {"--monsters", options.replay.monsters};
  }
  for (const std::string& setting : options.replay.settings) {
    caption.what_if.insert(caption.what_if.end(), {"--set", setting});
  }
  chronicle.finish();
  write_file(*options.html, page_around(page_data(chronicle, caption)));
}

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
  if (options.html) {
    check_page_path(*options.html, options.replay.file);
  }
  Replay replay = options.replay.open();
  std::optional<Chronicle> chronicle;
  if (options.html) {
    chronicle.emplace(replay);
  }
  Trace trace(replay.opening().tick_rate, options.pose_every.value_or(replay.opening().pose_every),
              std::cout);
  std::vector<float> tick_ms;
  std::string first_outcome;
  std::optional<PageCaption::Mark> mark;
  for (auto start = Clock::now(); (std::cout || chronicle) && replay.advance();
       start = Clock::now()) {
    tick_ms.push_back(std::chrono::duration<float, std::milli>(Clock::now() - start).count());
    if (chronicle) {
      chronicle->note_turn();
    }
    if (!options.quiet) {
      trace.print(replay.tick(), replay.happenings());
      if (trace.wants_poses(replay.tick())) {
        trace.print(replay.tick(), replay.poses());
      }
    }
    if (options.replay.has_changes() && first_outcome.empty()) {
      if (const auto difference = first_difference(replay.recorded(), replay.happenings())) {
        trace.print(replay.tick(), *difference);
        mark = {replay.tick(), difference->words()};
        first_outcome = fmt::format("The outcome first differs at {:.2f} s (tick {}). {}",
                                    replay.seconds(), replay.tick(), difference->words());
      }
    }
  }
  trace.print_summary(replay.tick(), replay.hash(), std::move(tick_ms));
  if (chronicle) {
    write_page(options, *chronicle, std::move(mark));
  }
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
  command->add_option("--html", options->html, "Also write a page that plays it in a browser");
  command->callback([options] { play_back(*options); });
}

}  // namespace ghould
