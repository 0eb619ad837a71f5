#include "client_stub/bots/bot.h"

#include <algorithm>
#include <utility>

namespace ghould::bots {

using client::Event;
using client::Status;

constexpr std::chrono::seconds kTripSamplePeriod{1};

Bot::Bot(client::Options options, brain::Brain brain, net::Time now)
    : client_(std::move(options)), brain_(std::move(brain)), started_(now) {}

void Bot::update(net::Time now, PathFinders& path_finders, Report& report) {
  const client::Picture picture =
      client_.update([&](const client::Picture& seen) { return decide(seen, path_finders); });
  if (status() != Status::playing) {
    return;
  }
  if (!joined_) {
    joined_ = now;
    next_trip_sample_ = now + kTripSamplePeriod;
    ++report.connected;
    report.join_ms.add(net::seconds_in(now - started_) * 1000);
  }
  measure(now, report);
  count_round(report);
  for (const Event& event : picture.events) {
    count(event, report);
  }
}

void Bot::finish(Parting parting, Report& report) {
  // Over less time, one snapshot more or fewer would swamp the rate.
  constexpr double kLeastSecondsForARate = 1;
  if (intake_.seconds >= kLeastSecondsForARate) {
    report.bot_snapshots_per_second.add(intake_.snapshots_per_second());
  }
  if (status() == Status::ended) {
    ++(joined_ ? report.dropped : report.refused);
    ++(joined_ ? report.drops : report.refusals)[client_.end_reason()];
  } else if (parting == Parting::silence) {
    ++report.vanished;
    std::move(client_).vanish();
  } else {
    client_.leave();
  }
}

void Bot::measure(net::Time now, Report& report) {
  const client::Statistics& received = client_.statistics();
  const Intake so_far{net::seconds_in(now - *joined_), received.snapshots, received.bytes_received};
  report.intake += so_far - std::exchange(intake_, so_far);
  report.highest_alert = std::max(report.highest_alert, client_.alert_level());
  for (const float age : received.snapshot_ages_ms) {
    report.snapshot_age_ms.add(age);
  }
  for (const float error : received.prediction_errors_m) {
    report.prediction_error_m.add(error);
  }
  if (now >= next_trip_sample_) {
    next_trip_sample_ = now + kTripSamplePeriod;
    report.rtt_ms.add(client_.link_quality().rtt_ms);
  }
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

void Bot::count_round(Report& report) {
  using brain::Round;
  const Round* round = rounds_.read(client_.mode_state());
  if (round != nullptr && std::exchange(is_in_round_, round->phase == Round::Phase::playing) &&
      round->phase == Round::Phase::over) {
    (round->outcome == Round::Outcome::escaped ? report.rounds_won : report.rounds_lost)
        .emplace(client_.session().match, round->number, round->until.value_or(0));
  }
}

Input Bot::decide(const client::Picture& picture, PathFinders& path_finders) {
  const client::Session& session = client_.session();
  const NavMesh& nav = *session.nav;
  PathFinder& paths = path_finders.try_emplace(session.nav, nav).first->second;
  seen_.resize(picture.entities.size());
  std::ranges::transform(picture.entities, seen_.begin(), &client::Drawn::state);
  const Place place = client_.predicted_place();
  const Input input =
      brain_.decide(paths, {nav, session.catalog, session.movement, client_.doors(), seen_,
                            session.player, place, rounds_.read(client_.mode_state())});
  if (input.holds(Button::use)) {
    const Place next = move_player(nav, session.movement, place, input, client_.doors());
    if (const auto door = nav.door_near(next, session.movement.use_reach)) {
      attempt_ = {EntityId{*door} + 1, client_.tick()};
    }
  }
  return input;
}

}  // namespace ghould::bots
