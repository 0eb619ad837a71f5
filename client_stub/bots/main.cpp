#include <cstdio>
#include <map>
#include <optional>
#include <string>

#include <fmt/core.h>

#include "client_stub/bots/live_run.h"
#include "client_stub/support/connect_option.h"
#include "client_stub/support/interrupt.h"
#include "client_stub/support/link_options.h"
#include "client_stub/support/seconds_option.h"
#include "protocol/command_line.h"
#include "protocol/error.h"
#include "protocol/messages/plain_text.h"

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

void add_turnover_options(CLI::App& app, SwarmOptions& options) {
  constexpr int kDay = 86'400;
  app.add_option("--ramp", options.ramp_seconds, "Start the bots evenly over this time")
      ->type_name("SECONDS")
      ->check(number_from(0, kDay));
  CLI::Option* churn = app.add_option("--churn", options.churn_seconds,
                                      "Replace each bot after it has played for about this long")
                           ->type_name("SECONDS")
                           ->check(number_from(0.1, kDay));
  app.add_option("--vanish", options.vanish_percent,
                 "The share of replaced bots that go without a word, as a killed game does")
      ->type_name("PERCENT")
      ->check(number_from(0, 100))
      ->needs(churn);
}

void add_admission_options(CLI::App& app, SwarmOptions& options) {
  const auto read_keys = [&options](const std::string& path) {
    options.keys = net::KeyRing::read(path);
  };
  CLI::Option* keys =
      app.add_option_function<std::string>("--key-file", read_keys,
                                           "The server's keys, to mint a token for each join")
          ->type_name("FILE");
  app.add_option("--server", options.server, "The server's id, for those tokens")
      ->type_name("ID")
      ->needs(keys);
  app.add_option("--match", options.match, "Join the match of this name")->type_name("NAME");
  app.add_option("--match-size", options.match_size,
                 "Give each N bots a match of their own: NAME-1, NAME-2 and so on")
      ->type_name("N")
      ->transform(whole_number(1, kMostBots));
  app.add_option("--level", options.level, "The level of the matches that the bots start")
      ->type_name("NAME");
}

void explain_failures(const Report& report) {
  for (const auto& [reason, count] : report.refusals) {
    fmt::print(stderr, "ghoul-bots: {} of {} could not join: {}\n", count,
               report.connected + report.refused, reason);
  }
  for (const auto& [reason, count] : report.drops) {
    fmt::print(stderr, "ghoul-bots: {} of {} dropped: {}\n", count, report.connected, reason);
  }
  if (const auto warning = lag_warning(report.pace)) {
    fmt::print(stderr, "ghoul-bots: warning: {}\n", *warning);
  }
}

void run_and_report(const SwarmOptions& options, bool json) {
  for (const auto& [option, name] : {std::pair{"--match", match_of(options, options.bots - 1)},
                                     {"--level", options.level},
                                     {"--server", options.server}}) {
    if (!net::is_name_or_empty(name)) {
      throw CLI::ValidationError(option, fmt::format("a name must be {}", net::kNameRule));
    }
  }
  client::catch_interrupts();
  const Report report = run_swarm(options);
  if (json || report.connected > 0) {
    fmt::print("{}\n", json ? as_json(report) : as_text(report));
    std::fflush(stdout);
  }
  explain_failures(report);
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
    add_turnover_options(app, options);
    add_admission_options(app, options);
    ghould::client::add_link_options(app, options.link);
    app.add_flag("--json", json, "Print the report as one JSON object");
    app.callback([&] { run_and_report(options, json); });
  });
}
