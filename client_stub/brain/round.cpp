#include "client_stub/brain/round.h"

#include <algorithm>
#include <array>
#include <limits>
#include <span>
#include <stdexcept>

#include <nlohmann/json.hpp>

namespace ghould::brain {
namespace {

using nlohmann::json;

template <typename Number>
Number number_in(const json& value) {
  const auto number = value.get<double>();
  if (number < 0 || number > std::numeric_limits<std::uint32_t>::max()) {
    throw std::out_of_range("number");
  }
  return static_cast<Number>(number);
}

template <typename Enum>
Enum named(const json& value, std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, value.get<std::string>());
  if (found == names.end()) {
    throw std::out_of_range("name");
  }
  return static_cast<Enum>(found - names.begin());
}

Round round_in(const json& state) {
  constexpr std::array<std::string_view, 4> kPhases{"waiting", "starting", "playing", "over"};
  constexpr std::array<std::string_view, 4> kOutcomes{"", "escaped", "fell", "out_of_time"};
  const auto whole = [&](const char* key) { return number_in<std::uint32_t>(state.at(key)); };
  Round round{.phase = named<Round::Phase>(state.at("phase"), kPhases),
              .until = state.at("until").is_null() ? std::nullopt : std::optional(whole("until")),
              .number = whole("round"),
              .players = whole("players"),
              .full_team = whole("full_team"),
              .collected = whole("collected"),
              .pickups = whole("pickups"),
              .revive_reach = number_in<float>(state.at("revive_reach")),
              .revive_takes = number_in<float>(state.at("revive_takes")),
              .outcome = named<Round::Outcome>(state.at("outcome"), kOutcomes)};
  for (const json& player : state.at("escaped")) {
    round.escaped.insert(number_in<EntityId>(player));
  }
  for (const json& revival : state.at("reviving")) {
    round.reviving[number_in<EntityId>(revival.at("id"))] = number_in<Tick>(revival.at("until"));
  }
  return round;
}

// Another mode's state may be any bytes.
std::optional<Round> parse_round(const std::string& text) {
  try {
    const json state = json::parse(text);
    return state.at("mode") == "escape" ? std::optional(round_in(state)) : std::nullopt;
  } catch (const json::exception&) {
    return std::nullopt;
  } catch (const std::out_of_range&) {
    return std::nullopt;
  }
}

}  // namespace

const Round* RoundReader::read(const std::string& state) {
  if (state != state_) {
    state_ = state;
    round_ = parse_round(state);
  }
  return round_ ? &*round_ : nullptr;
}

}  // namespace ghould::brain
