#include "client_stub/bots/bot.h"

#include <algorithm>
#include <utility>

namespace ghould::bots {

using client::Event;
using client::Status;

Bot::Bot(client::Options options, brain::Brain brain)
    : client_(std::move(options)), brain_(std::move(brain)) {}

void Bot::update(net::Time now, PathFinders& path_finders, Report& report) {
  const client::Picture picture =
      client_.update([&](const client::Picture& seen) { return decide(seen, path_finders); });
  if (status() != Status::playing) {
    return;
  }
  report.highest_alert = std::max(report.highest_alert, client_.alert_level());
  joined_ = joined_.value_or(now);
  time_played_ = now - *joined_;
  for (const Event& event : picture.events) {
    count(event, report);
  }
  for (const float age : client_.statistics().snapshot_ages_ms) {
    report.snapshot_age_ms.add(age);
  }
  for (const float error : client_.statistics().prediction_errors_m) {
    report.prediction_error_m.add(error);
  }
}

void Bot::finish(Report& report) {
  const bool joined = joined_.has_value();
  report.connected += joined ? 1 : 0;
  if (status() == Status::ended) {
    report.dropped += joined ? 1 : 0;
    ++report.failures[(joined ? "dropped: " : "could not join: ") + client_.end_reason()];
  }
  if (const double seconds = seconds_played(); seconds > 0) {
    const client::Statistics& received = client_.statistics();
    report.total_snapshots_per_second += static_cast<double>(received.snapshots) / seconds;
    report.total_bytes_per_second += static_cast<double>(received.bytes_received) / seconds;
  }
  client_.leave();
}

void Bot::count(const Event& event, Report& report) {
  const client::Session& session = client_.session();
  if (event.kind == Event::Kind::animation) {
    ++report.animation_events;
  } else if (event.kind == Event::Kind::damage) {
    report.hits_taken += event.other == session.player ? 1 : 0;
    report.hits_dealt += event.subject == session.player ? 1 : 0;
  } else if (event.kind == Event::Kind::death) {
    report.kills += event.other == session.player ? 1 : 0;
  } else if (event.kind == Event::Kind::cue && attempt_ && event.subject == attempt_->door) {
    // A door's cue does not say who worked it. After a second, it was someone else.
    report.doors_worked +=
        static_cast<int>(event.tick - attempt_->tick) <= session.movement.tick_rate ? 1 : 0;
    attempt_.reset();
  }
}

Input Bot::decide(const client::Picture& picture, PathFinders& path_finders) {
  const client::Session& session = client_.session();
  const NavMesh& nav = *session.nav;
  PathFinder& paths = path_finders.try_emplace(session.nav, nav).first->second;
  seen_.resize(picture.entities.size());
  std::ranges::transform(picture.entities, seen_.begin(), &client::Drawn::state);
  const Place place = client_.predicted_place();
  const Input input = brain_.decide(paths, {nav, session.catalog, session.movement, client_.doors(),
                                            seen_, session.player, place});
  if (input.holds(Button::use)) {
    const Place next = move_player(nav, session.movement, place, input, client_.doors());
    if (const auto door = nav.door_near(next, session.movement.use_reach)) {
      attempt_ = {EntityId{*door} + 1, client_.tick()};
    }
  }
  return input;
}

}  // namespace ghould::bots
