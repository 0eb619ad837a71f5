#include "server/host/room.h"

#include <algorithm>
#include <utility>

#include "protocol/net/wrap.h"
#include "server/host/host_log.h"
#include "server/world/prefetch.h"

namespace ghould {

Room::Room(std::shared_ptr<const Stage> stage, std::shared_ptr<const Rules> tuning, Plan plan,
           RecordingFolder* recordings)
    : plan_(std::move(plan)),
      match_(std::move(stage), plan_.seed, std::move(tuning)),
      recordings_(recordings),
      stuck_(1) {}

// Not before someone has entered, so that a stranger who only books a seat leaves no file.
void Room::begin() {
  if (recordings_ != nullptr) {
    recorder_.emplace(match_, recordings_->start(match_, plan_.number)).end_turn();
  }
  // The level's own monsters spawn before anyone can be told, however many thousands there are.
  step_match();
}

void Room::step_match() {
  if (next_tuning_) {
    match_.retune(std::exchange(next_tuning_, nullptr));
  }
  match_.step();
  if (recorder_) {
    recorder_->end_turn();
  }
  for (const std::vector<game::Field>& result : match_.mode_output().results) {
    log_result(*this, result);
  }
  for (Member& member : members_) {
    member.is_kicked = member.player != kNoEntity && !match_.is_player(member.player);
  }
}

void Room::wind_up() {
  if (has_begun_) {
    step_match();
  }
  finish_recording();
}

void Room::finish_recording() {
  if (recorder_) {
    recorder_->finish();
    recorder_.reset();
  }
}

Member& Room::book(Member member) {
  player_count_ += member.spectates ? 0 : 1;
  return members_.emplace_back(std::move(member));
}

net::Joined Room::connect(Member& member, ClientId client, std::optional<net::Cipher> cipher,
                          net::Time now) {
  member.connection.emplace(
      Connection{client, std::move(cipher), InputBuffer(match_.stage().movement().tick_rate)});
  member.is_leaving = false;
  if (!std::exchange(has_begun_, true)) {
    begin();
  }
  if (member.spectates && !insights_) {
    insights_ = std::make_unique<InsightReader>(match_);
  } else if (!member.spectates && !member.is_playing()) {
    member.player = match_.add_player(member.name);
    joiners_.push_back({member.player, member.name});
  }

  net::Joined joined{.time = net::milliseconds_of<std::uint16_t>(now),
                     .player = member.player,
                     .tick = match_.tick(),
                     .alert_level = static_cast<std::uint8_t>(match_.alert_level()),
                     .secret = member.spectates ? std::nullopt : std::optional(member.secret),
                     .match = plan_.name};
  for (const Member& each : members_) {
    if (each.is_playing()) {
      joined.players.push_back({each.player, each.name});
    }
  }
  return joined;
}

bool Room::pass_on_messages(Member& member) {
  std::vector<std::string> messages = std::exchange(member.connection->messages, {});
  if (!member.is_playing()) {
    return false;
  }
  for (std::string& message : messages) {
    match_.deliver(member.player, std::move(message));
  }
  return !messages.empty();
}

void Room::leave(const Member& member) {
  if (member.is_playing()) {
    match_.remove_player(member.player);
  }
  player_count_ -= member.spectates ? 0 : 1;
  members_.remove_if([leaver = &member](const Member& one) { return &one == leaver; });
}

void Room::prefetch() const {
  match_.prefetch();
  prefetch_elements(scene_.items());
  for (const Member& member : members_) {
    prefetch_elements(std::span(&member, 1));
  }
}

void Room::step() {
  // For publish(). These arrive while the match steps.
  for (const Member& member : members_) {
    if (member.connection) {
      member.connection->view.prefetch();
      member.connection->interest.prefetch();
    }
  }
  for (Member& member : members_) {
    if (member.connection) {
      if (member.is_playing()) {
        apply_input(member);
      }
      pass_on_messages(member);
    } else if (member.is_playing() && match_.player(member.player).input.buttons != 0) {
      // One whose seat is held lets go.
      match_.set_input(member.player, {.facing = match_.player(member.player).input.facing});
    }
  }
  step_match();
  if (match_.tick() % match_.stage().movement().tick_rate == 0) {
    stuck_.look(match_.world().crowd);
  }
}

void Room::apply_input(Member& member) {
  const bool in_passage =
      match_.stage().nav().passage_of(match_.place_of(member.player)) != nullptr;
  auto taken = member.connection->inputs.take(in_passage);
  if (!taken) {
    return;
  }
  if (taken->view_time) {
    // A claim to have seen the future counts for nothing, and the match caps the rest.
    const int behind =
        net::lead(net::wrapped(match_.tick() * Input::kRewindSteps), *taken->view_time);
    taken->input.rewind = static_cast<std::uint16_t>(std::max(0, behind));
  }
  match_.set_input(member.player, taken->input);
}

}  // namespace ghould
