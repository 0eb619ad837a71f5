#include "client_stub/library/client.h"

#include <algorithm>
#include <utility>

#include "client_stub/library/client_state.h"
#include "protocol/error.h"

namespace ghould::client {

Client::Client(Options options) : state_(std::make_unique<State>(std::move(options))) {}

Client::Client(Client&& other) noexcept = default;

Client::~Client() {
  if (state_) {
    leave();
  }
}

Picture Client::update(const Input& wanted) {
  State& state = *state_;
  // The player chose this while looking at the last picture.
  state.sampler.note({wanted, state.presenter ? state.presenter->last_picture().tick : 0});
  return state.update([&](const Picture& /*picture*/) { return state.sampler.take(); },
                      wanted.facing);
}

Picture Client::update(const std::function<Input(const Picture&)>& steer) {
  const auto aim = [&](const Picture& picture) { return Intent{steer(picture), picture.tick}; };
  return state_->update(aim, std::nullopt);
}

std::span<const Event> Client::poll() {
  state_->receive();
  state_->finish_turn();
  return state_->play ? state_->play->take_events() : std::span<const Event>();
}

void Client::send_input(const Input& input) {
  if (status() == Status::playing && session().player != kNoEntity) {
    state_->now = state_->options.clock();
    state_->play->add_input(input, tick(), state_->now);
    state_->finish_turn();
  }
}

bool Client::send_message(std::string_view bytes) {
  if (bytes.size() > net::GameMessage::kMostBytes) {
    throw Error("a message has {} bytes, and the limit is {}", bytes.size(),
                net::GameMessage::kMostBytes);
  }
  const bool can_send = status() == Status::playing && session().player != kNoEntity;
  if (can_send) {
    state_->connection.send(net::GameMessage{std::string(bytes)});
  }
  return can_send;
}

std::span<const std::string> Client::messages() const {
  return state_->messages;
}

const std::string& Client::mode_state() const {
  return state_->mode_state;
}

void Client::leave() {
  state_->connection.flush(state_->now);  // ENet discards what is unsent
  state_->connection.end(net::Reason::left);
  state_->finish_turn();
}

void Client::vanish() && {
  state_.reset();
}

Status Client::status() const {
  return state_->status();
}

const std::string& Client::end_reason() const {
  return state_->connection.end_reason();
}

std::optional<float> Client::closing_in() const {
  if (!state_->closes) {
    return std::nullopt;
  }
  return std::max(0.0F, std::chrono::duration<float>(*state_->closes - state_->now).count());
}

const Session& Client::session() const {
  return state_->session;
}

Tick Client::tick() const {
  return state_->match().tick();
}

std::span<const EntityState> Client::entities() const {
  return state_->match().entities();
}

std::string_view Client::name_of(EntityId player) const {
  return state_->match().name_of(player);
}

Place Client::predicted_place() const {
  return state_->match().predicted_place();
}

const DoorStates& Client::doors() const {
  return state_->match().doors();
}

int Client::alert_level() const {
  return state_->match().alert_level();
}

const Statistics& Client::statistics() const {
  return state_->statistics;
}

LinkQuality Client::link_quality() const {
  LinkQuality quality = state_->meter.quality();
  // Each can be too high: ENet's for a minute after one late answer, and the meter's for a client
  // that sends no inputs to set its clock by.
  quality.rtt_ms = std::min(quality.rtt_ms, state_->connection.round_trip_ms());
  quality.delay_ms = state_->presenter ? state_->presenter->delay_ms() : 0;
  return quality;
}

std::span<const net::Thought> Client::thoughts() const {
  return state_->thoughts;
}

}  // namespace ghould::client
