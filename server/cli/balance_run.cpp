#include "server/cli/balance_run.h"

#include <algorithm>
#include <iostream>
#include <sstream>

#include <CLI/CLI.hpp>

#include "protocol/error.h"
#include "protocol/messages/plain_text.h"
#include "server/balance/table.h"
#include "server/content/scenario_file.h"
#include "server/ops/cores.h"

namespace ghould {
namespace {

// With its values, and no balances yet.
BalanceTable table_for(const std::string& sweep) {
  constexpr std::size_t kMostValues = 100;
  if (sweep.empty()) {
    return {.rows = {BalanceTable::Row{}}};
  }
  const std::size_t equals = sweep.find('=');
  if (equals == 0 || equals == std::string::npos) {
    throw CLI::ValidationError("--sweep", "write it as KEY=V1,V2,...");
  }
  BalanceTable table{sweep.substr(0, equals)};
  std::istringstream values(sweep.substr(equals + 1) + ',');
  for (std::string value; std::getline(values, value, ',');) {
    table.rows.push_back({value});
  }
  if (table.rows.size() > kMostValues) {
    throw CLI::ValidationError("--sweep",
                               fmt::format("it can have at most {} values", kMostValues));
  }
  return table;
}

std::vector<Scenario> scenarios_for(const BalanceTable& table, const TomlTable& file,
                                    const std::vector<TomlTable>& settings) {
  const Scenario plain = read_scenario(file);
  std::vector<Scenario> scenarios;
  for (const BalanceTable::Row& row : table.rows) {
    std::vector<TomlTable> all = settings;
    if (!table.key.empty()) {
      all.push_back(parse_setting(table.key + "=" + row.value, "--sweep"));
    }
    scenarios.push_back(with_settings(plain, file, all));
  }
  return scenarios;
}

}  // namespace

void run_balance(const TomlTable& file, const std::vector<TomlTable>& settings,
                 const BalanceOptions& options) {
  BalanceTable table = table_for(options.sweep);
  const std::vector<Scenario> scenarios = scenarios_for(table, file, settings);
  const std::size_t threads = options.threads > 0 ? options.threads : usable_cores();
  Workers workers(std::min(threads, options.rounds));
  int failures = 0;
  for (std::size_t index = 0; BalanceTable::Row & row : table.rows) {
    const std::string with =
        table.key.empty() ? "" : fmt::format(" with {}={}", table.key, row.value);
    fmt::print(stderr, "Playing {} rounds{}\n", options.rounds, with);
    const std::vector outcomes = play_rounds(scenarios[index++], options.rounds, workers);
    row.balance = Balance::of(outcomes);
    for (const RoundOutcome& outcome : outcomes) {
      if (outcome.failure) {
        ++failures;
        fmt::print(stderr, "The round of seed {}{} failed: {}\n", outcome.seed, with,
                   net::plain_text(*outcome.failure));
      }
    }
  }
  std::cout << (options.json ? table.json_lines() : table.text()) << std::flush;
  if (failures > 0) {
    throw Error("{} of the rounds failed, and the table leaves them out", failures);
  }
}

}  // namespace ghould
