#include "client_stub/bots/bot.h"

#include <algorithm>
#include <utility>

namespace ghould::bots {

using client::Event;
using client::Status;

Bot::Bot(client::Options options, Random random) : client_(std::move(options)), roamer_(random) {}

void Bot::update(PathFinders& path_finders, Report& report) {
  const std::span<const Event> events = client_.poll();
  const client::Seconds elapsed = timer_.lap();
  if (status() != Status::playing) {
    return;
  }
  if (!pacer_) {
    pacer_.emplace(client_.session().movement.tick_rate);
    return;
  }
  time_played_ += elapsed;
  measure(events, report);
  for (int due = pacer_->advance(elapsed); due > 0; --due) {
    client_.send_input(next_input(path_finders));
  }
}

void Bot::finish(Report& report) {
  const bool joined = pacer_.has_value();
  report.connected += joined ? 1 : 0;
  if (status() == Status::ended) {
    report.dropped += joined ? 1 : 0;
    ++report.failures[(joined ? "dropped: " : "could not join: ") + client_.end_reason()];
  }
  if (const double seconds = time_played_.count(); seconds > 0) {
    const client::Statistics& received = client_.statistics();
    report.total_snapshots_per_second += static_cast<double>(received.snapshots) / seconds;
    report.total_bytes_per_second += static_cast<double>(received.bytes_received) / seconds;
  }
  client_.leave();
}

void Bot::measure(std::span<const Event> events, Report& report) const {
  for (const Event& event : events) {
    if (event.kind == Event::Kind::animation) {
      ++report.animation_events;
    } else if (event.kind == Event::Kind::damage && event.other == client_.session().player) {
      ++report.hits_taken;
    }
  }
  for (const float age : client_.statistics().snapshot_ages_ms) {
    report.snapshot_age_ms.add(age);
  }
  for (const float error : client_.statistics().prediction_errors_m) {
    report.prediction_error_m.add(error);
  }
}

Input Bot::next_input(PathFinders& path_finders) {
  const client::Session& session = client_.session();
  const std::span<const EntityState> entities = client_.entities();
  const auto self = std::ranges::find(entities, session.player, &EntityState::id);
  if (self != entities.end() && self->health == 0) {
    return {.facing = self->facing};
  }
  PathFinder& paths = path_finders.try_emplace(session.nav, *session.nav).first->second;
  return roamer_.steer(paths, session.movement, client_.predicted_place());
}

}  // namespace ghould::bots
