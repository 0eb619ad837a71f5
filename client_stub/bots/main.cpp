#include <map>
#include <optional>
#include <string>

#include <fmt/core.h>

#include "client_stub/bots/swarm.h"
#include "client_stub/support/connect_option.h"
#include "client_stub/support/interrupt.h"
#include "client_stub/support/link_options.h"
#include "client_stub/support/seconds_option.h"
#include "protocol/command_line.h"
#include "protocol/error.h"

namespace ghould::bots {
namespace {

// Each bot takes one of the machine's UDP ports.
constexpr int kMostBots = 20'000;

void add_style_option(CLI::App& app, std::optional<brain::Style>& style) {
  const std::map<std::string, std::optional<brain::Style>> styles{{"roam", brain::Style::roam},
                                                                  {"sneak", brain::Style::sneak},
                                                                  {"fight", brain::Style::fight},
                                                                  {"mixed", std::nullopt}};
  const auto assign = [styles, &style](const std::string& name) { style = styles.at(name); };
  app.add_option_function<std::string>("--style", assign, "How the bots play")
      ->check(CLI::IsMember(styles))
      ->default_str("mixed");
}

void run_and_report(const SwarmOptions& options, bool json) {
  client::catch_interrupts();
  const Report report = run_swarm(options);
  if (json || report.connected > 0) {
    fmt::print("{}\n", json ? as_json(report) : as_text(report));
  }
  for (const auto& [failure, count] : report.failures) {
    fmt::print(stderr, "ghoul-bots: {} of {} {}\n", count, options.bots, failure);
  }
  if (report.dropped == report.connected) {
    throw Error("no bot {}", report.connected == 0 ? "joined" : "lasted to the end");
  }
}

}  // namespace
}  // namespace ghould::bots

int main(int argc, char** argv) {
  using namespace ghould::bots;
  SwarmOptions options;
  bool json = false;
  return ghould::run_program("ghoul-bots", argc, argv, [&](CLI::App& app) {
    app.description("Load-tests a ghould server with players that roam, sneak and fight.");
    ghould::client::add_connect_option(app, options.address);
    app.add_option("--bots", options.bots, "How many players to connect")
        ->required()
        ->transform(ghould::whole_number(1, kMostBots));
    ghould::client::add_seconds_option(app, options.seconds)->required();
    add_style_option(app, options.style);
    app.add_option("--seed", options.seed, "Chooses where the bots walk, and what a bad link loses")
        ->capture_default_str()
        ->transform(ghould::whole_number(0));
    ghould::client::add_link_options(app, options.link);
    app.add_flag("--json", json, "Print the report as one JSON object");
    app.callback([&] { run_and_report(options, json); });
  });
}
