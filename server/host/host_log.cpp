#include "server/host/host_log.h"

#include <string>

#include <fmt/format.h>

#include "protocol/messages/in_quotes.h"
#include "server/support/log.h"

// A match goes by its number. Its name lets a player in, so it is kept out of the logs.
namespace ghould {
namespace {

LogLevel level_for(net::Reason reason) {
  using enum net::Reason;
  const bool misbehaved = reason == malformed || reason == flooding || reason == too_slow ||
                          reason == too_large || reason == tampered;
  return misbehaved ? LogLevel::warn : LogLevel::info;
}

std::string explanation_of(net::Reason reason, std::string_view detail) {
  const std::string text = net::Farewell{reason}.text();
  return detail.empty() ? text : fmt::format("{} ({})", text, detail);
}

}  // namespace

void log_join(Membership seat, const net::Address& from, bool is_return) {
  const auto [room, member] = seat;
  const char* verb = member->spectates ? "is watching" : "joined";
  log_event(LogLevel::info, is_return ? "return" : "join",
            fmt::format("{} {} match {} from {}", in_quotes(member->name),
                        is_return ? "is back in" : verb, room->plan().number, from.text()),
            {{"player", member->name},
             {"match", room->plan().number},
             {"map", room->match().stage().level().name},
             {"address", from.text()}});
}

void log_departure(Membership seat, net::Reason reason, std::string_view detail,
                   bool seat_is_held) {
  const auto [room, member] = seat;
  log_event(level_for(reason), "leave",
            fmt::format("{} is out of match {}: {}{}", in_quotes(member->name), room->plan().number,
                        explanation_of(reason, detail), seat_is_held ? "; their seat is held" : ""),
            {{"player", member->name},
             {"match", room->plan().number},
             {"reason", name_of(reason)},
             {"seat_held", seat_is_held}});
}

void log_abandoned(Membership seat) {
  const auto [room, member] = seat;
  log_event(
      LogLevel::info, "abandon",
      fmt::format("{} did not come back to match {}", in_quotes(member->name), room->plan().number),
      {{"player", member->name}, {"match", room->plan().number}});
}

void log_refusal(const net::Address& from, net::Reason reason, std::string_view detail) {
  log_event(level_for(reason), "refuse",
            fmt::format("{} did not join: {}", from.text(), explanation_of(reason, detail)),
            {{"address", from.text()}, {"reason", name_of(reason)}});
}

void log_flooder(const net::Address& from) {
  log_event(LogLevel::warn, "flood",
            fmt::format("{} is flooding the port, and is shut out for a while", from.text()),
            {{"address", from.text()}});
}

void log_result(const Room& room, std::span<const game::Field> result) {
  std::vector<LogField> fields{{"match", room.plan().number},
                               {"map", room.match().stage().level().name}};
  std::string message = fmt::format("match {} has a result:", room.plan().number);
  for (const game::Field& field : result) {
    std::visit(
        [&](const auto& value) {
          fields.push_back({field.key, value});
          message += fmt::format(" {}={}", field.key, value);
        },
        field.value);
  }
  log_event(LogLevel::info, "result", message, fields);
}

void log_match_failure(const Room& room, std::string_view cause, std::string_view detail) {
  log_event(LogLevel::error, "match_failed",
            fmt::format("match {} is ended: {}", room.plan().number, detail),
            {{"match", room.plan().number},
             {"cause", cause},
             {"tick", std::uint64_t{room.match().tick()}}});
}

}  // namespace ghould
