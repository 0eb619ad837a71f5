#include <cstdio>
#include <optional>
#include <thread>

#include <nlohmann/json.hpp>

#include "client_stub/sample/play.h"
#include "client_stub/sample/roster.h"
#include "client_stub/support/interrupt.h"
#include "client_stub/support/tick_pacer.h"
#include "protocol/error.h"

namespace ghould::sample {
namespace {

using Json = nlohmann::ordered_json;

void print_line(const Json& line) {
  fmt::print("{}\n", line.dump(-1, ' ', false, Json::error_handler_t::replace));
  std::fflush(stdout);
}

Json line_at(Tick tick, const client::Session& session, const char* event) {
  const double seconds = static_cast<double>(tick) / session.movement.tick_rate;
  return {{"tick", tick}, {"t", std::round(seconds * 1e3) / 1e3}, {"event", event}};
}

Json welcome_line(const client::Client& connection) {
  const client::Session& session = connection.session();
  Json line = line_at(connection.tick(), session, "welcome");
  line["level"] = session.level_name;
  line["hash"] = fmt::format("{:016x}", session.level_hash);
  line["player"] = session.player;
  line["name"] = connection.name_of(session.player);
  line["tick_rate"] = session.movement.tick_rate;
  line["alert"] = connection.alert_level();
  return line;
}

Json event_line(const client::Event& event, const client::Session& session, const Roster& roster) {
  const auto line = [&](const char* name, const Json& details) {
    Json json = line_at(event.tick, session, name);
    json["id"] = event.subject;
    json["name"] = roster.name(event.subject);
    json.update(details);
    return json;
  };
  const Catalog& catalog = session.catalog;
  using enum client::Event::Kind;
  switch (event.kind) {
    case spawn:
      return line("spawn", {{"type", catalog.types.at(event.value).name}});
    case death:
      return line("death", event.other == kNoEntity ? Json::object()
                                                    : Json{{"killer_id", event.other},
                                                           {"killer", roster.name(event.other)}});
    case animation:
      return line("animation", {{"clip", catalog.clips.at(event.value).name},
                                {"speed", std::round(event.speed * 1e4) / 1e4}});
    case cue:
      return line("cue", {{"cue", catalog.cues.at(event.value)}});
    case damage:
      return line("damage", {{"target_id", event.other},
                             {"target", roster.name(event.other)},
                             {"amount", event.value}});
    case radio:
      return line("radio", {{"call", catalog.cues.at(event.value)}});
    case alert: {
      Json json = line_at(event.tick, session, "alert");
      json.update({{"level", event.value}, {"cause", catalog.cues.at(event.other)}});
      return json;
    }
    case leave:
      break;
  }
  return line("leave", Json::object());
}

// Doors and alarms are heard through their cues, and projectiles through their damage.
bool is_worth_a_line(const client::Event& event, const Roster& roster) {
  using enum client::Event::Kind;
  return (event.kind != animation && event.kind != spawn) || roster.knows_character(event.subject);
}

}  // namespace

void play_headless(const PlayOptions& options) {
  constexpr std::chrono::milliseconds kPollPeriod(5);
  client::Client connection(options.client);
  Roster roster;
  client::LapTimer timer;
  std::optional<client::TickPacer> pacer;  // from the end of the join
  for (double played = 0; played < options.seconds && !client::interrupted();) {
    std::this_thread::sleep_for(kPollPeriod);
    const std::span<const client::Event> events = connection.poll();
    const client::Seconds elapsed = timer.lap();
    if (!pacer && connection.status() == client::Status::playing) {
      pacer.emplace(connection.session().movement.tick_rate);
      print_line(welcome_line(connection));
    }
    if (pacer) {
      roster.update(connection, events);
      for (const client::Event& event : events) {
        if (is_worth_a_line(event, roster)) {
          print_line(event_line(event, connection.session(), roster));
        }
      }
      for (int due = pacer->advance(elapsed); due > 0; --due) {
        connection.send_input({});
      }
      played += elapsed.count();
    }
    if (connection.status() == client::Status::ended) {
      throw Error("{}", connection.end_reason());
    }
  }
}

}  // namespace ghould::sample
