#include <memory>

#include <CLI/CLI.hpp>

#include "protocol/command_line.h"
#include "server/cli/replay_options.h"
#include "server/replay/explanation.h"

namespace ghould {
namespace {

struct ExplainOptions {
  ReplayOptions replay;
  std::string monster;
  double seconds = 0;
  bool json = false;
};

void explain(const ExplainOptions& options) {
  Replay replay = options.replay.open();
  const Inquiry inquiry(replay, options.monster, options.seconds);
  const Explanation explanation(inquiry);
  fmt::print("{}", options.json ? explanation.json : explanation.words);
  options.replay.report_divergence(replay);
}

}  // namespace

void add_explain_command(CLI::App& app) {
  constexpr double kLatest = 1e9;
  const auto options = std::make_shared<ExplainOptions>();
  CLI::App* command = app.add_subcommand(
      "explain", "Say why a monster did or did not see, hear, chase or give up, in a recording");
  options->replay.add_to(*command);
  command->add_option("--monster", options->monster, "Its name, or # and its id")->required();
  command->add_option("--at", options->seconds, "Seconds into the match")
      ->required()
      ->check(number_from(0, kLatest));
  command->add_flag("--json", options->json, "Print one JSON object");
  command->callback([options] { explain(*options); });
}

}  // namespace ghould
