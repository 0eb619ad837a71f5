#include <cstdio>
#include <map>
#include <thread>
#include <utility>

#include <nlohmann/json.hpp>

#include "client_stub/sample/lap_timer.h"
#include "client_stub/sample/play.h"
#include "client_stub/sample/roster.h"
#include "client_stub/support/interrupt.h"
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
  if (!session.match.empty()) {
    line["match"] = session.match;
  }
  if (session.player != kNoEntity) {
    line["player"] = session.player;
    line["name"] = connection.name_of(session.player);
  }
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

// Prints a line for each monster whose state or target is not what it last printed.
class StateReporter {
 public:
  void report(const client::Client& connection, const Roster& roster) {
    for (const net::Thought& thought : connection.thoughts()) {
      const std::pair mind(thought.state, thought.target);
      if (!roster.knows_character(thought.id) || std::exchange(told_[thought.id], mind) == mind) {
        continue;
      }
      Json line = line_at(connection.tick(), connection.session(), "state");
      line.update({{"id", thought.id}, {"name", roster.name(thought.id)}, {"to", thought.state}});
      if (thought.target != kNoEntity) {
        line.update({{"target_id", thought.target}, {"target", roster.name(thought.target)}});
      }
      print_line(line);
    }
  }

 private:
  std::map<EntityId, std::pair<std::string, EntityId>> told_;
};

// A mode's bytes may be anything. A JSON object goes in as it is, and the rest as text.
void print_from_mode(const client::Client& connection, const char* event,
                     const std::string& bytes) {
  Json line = line_at(connection.tick(), connection.session(), event);
  const Json parsed = Json::parse(bytes, nullptr, false);
  line["value"] = parsed.is_object() ? parsed : Json(bytes);
  print_line(line);
}

void print_mode(const client::Client& connection, std::string& last_state) {
  if (connection.mode_state() != last_state) {
    last_state = connection.mode_state();
    print_from_mode(connection, "mode", last_state);
  }
  for (const std::string& message : connection.messages()) {
    print_from_mode(connection, "message", message);
  }
}

// Returns whether there was anything to tell.
bool print_closing(const client::Client& connection) {
  const auto seconds = connection.closing_in();
  if (seconds) {
    Json line = line_at(connection.tick(), connection.session(), "closing");
    line["seconds"] = std::lround(*seconds);
    print_line(line);
  }
  return seconds.has_value();
}

void print_status(const client::Client& connection, bool has_joined) {
  if (connection.status() == client::Status::playing) {
    print_line(has_joined ? line_at(connection.tick(), connection.session(), "reconnected")
                          : welcome_line(connection));
  } else if (connection.status() == client::Status::reconnecting) {
    print_line(line_at(connection.tick(), connection.session(), "reconnecting"));
  }
}

}  // namespace

void play_headless(const PlayOptions& options) {
  constexpr std::chrono::milliseconds kFramePeriod(5);
  client::Client connection(options.client);
  Roster roster;
  StateReporter states;
  std::string mode_state;
  LapTimer timer;
  bool has_joined = false;
  bool has_told_of_closing = false;
  for (double played = 0; played < options.seconds && !client::interrupted();) {
    std::this_thread::sleep_for(kFramePeriod);
    const client::Status before = connection.status();
    const client::Picture picture = connection.update(Input{});
    const float seconds = timer.lap();
    if (connection.status() != before) {
      print_status(connection, has_joined);
    }
    has_joined = has_joined || connection.status() == client::Status::playing;
    if (has_joined) {
      roster.update(connection, picture);
      for (const client::Event& event : picture.events) {
        if (is_worth_a_line(event, roster)) {
          print_line(event_line(event, connection.session(), roster));
        }
      }
      states.report(connection, roster);
      print_mode(connection, mode_state);
      has_told_of_closing = has_told_of_closing || print_closing(connection);
      played += seconds;
    }
    if (connection.status() == client::Status::ended) {
      throw Error("{}", connection.end_reason());
    }
  }
}

}  // namespace ghould::sample
