#include "server/balance/table.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace ghould {
namespace {

using Json = nlohmann::ordered_json;

std::string cell(std::optional<double> number, int places, std::string_view unit) {
  return number ? fmt::format("{:.{}f}{}", *number, places, unit) : "-";
}

Json rounded(std::optional<double> number) {
  return number ? Json(std::round(*number * 1e4) / 1e4) : Json();
}

}  // namespace

std::string BalanceTable::text() const {
  std::size_t width = key.size();
  for (const Row& row : rows) {
    width = std::max(width, row.value.size());
  }
  const auto line = [&](std::string_view label, const auto&... cells) {
    return fmt::format("{:<{}}", label, width == 0 ? 0 : width + 2) +
           fmt::format("{:>6}{:>10}{:>14}{:>14}{:>15}{:>13}\n", cells...);
  };
  std::string text = line(key, "rounds", "win rate", "95% interval", "mean catches",
                          "median escape", "out of time");
  for (const auto& [value, balance] : rows) {
    const auto& rate = balance.win_rate;
    text += line(value, balance.rounds, rate ? cell(rate->share * 100, 0, "%") : "-",
                 rate ? fmt::format("{:.0f}-{:.0f}%", rate->low * 100, rate->high * 100) : "-",
                 cell(balance.mean_catches, 2, ""), cell(balance.median_seconds, 1, " s"),
                 balance.out_of_time);
  }
  return text;
}

std::string BalanceTable::json_lines() const {
  std::string text;
  for (const auto& [value, balance] : rows) {
    const auto& rate = balance.win_rate;
    Json line = key.empty() ? Json::object() : Json{{"key", key}, {"value", value}};
    line.update({{"rounds", balance.rounds},
                 {"wins", balance.wins},
                 {"win_rate", rate ? rounded(rate->share) : Json()},
                 {"interval", rate ? Json{rounded(rate->low), rounded(rate->high)} : Json()},
                 {"mean_catches", rounded(balance.mean_catches)},
                 {"median_seconds", rounded(balance.median_seconds)},
                 {"out_of_time", balance.out_of_time}});
    text += line.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
  }
  return text;
}

}  // namespace ghould
