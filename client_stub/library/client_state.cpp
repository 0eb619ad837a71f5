#include "client_stub/library/client_state.h"

#include <utility>
#include <variant>

#include "protocol/error.h"
#include "protocol/messages/plain_text.h"

namespace ghould::client {
namespace {

Options checked(Options options) {
  if (!options.token.empty()) {
    options.name = net::Token::parse(options.token).ticket.player;
  }
  if (!net::is_player_name(options.name)) {
    throw Error("a name must be {}", net::kNameRule);
  }
  if (!net::is_name_or_empty(options.match) || !net::is_name_or_empty(options.level)) {
    throw Error("the name of a match or a level must be {}", net::kNameRule);
  }
  return options;
}

}  // namespace

Client::State::State(Options chosen)
    : options(checked(std::move(chosen))), now(options.clock()), connection(options, now) {}

Status Client::State::status() const {
  if (connection.has_ended()) {
    return Status::ended;
  }
  if (!play) {
    return Status::connecting;
  }
  return is_live ? Status::playing : Status::reconnecting;
}

const Play& Client::State::match() const {
  if (!play) {
    throw Error("the client has not joined a match");
  }
  return *play;
}

void Client::State::receive() {
  messages.clear();
  statistics.snapshot_ages_ms.clear();
  statistics.prediction_errors_m.clear();
  const std::uint64_t bytes_before = connection.bytes_received();
  connection.receive(options.clock());
  now = options.clock();  // no earlier than any arrival, which ServerClock relies on
  statistics.bytes_received += connection.bytes_received() - bytes_before;
  const bool was_joining = !play;
  hear_all();
  connection.keep_trying();
  if (!connection.is_up()) {
    handshake.reset();
    joining.reset();
    is_live = false;
  }
  if (handshake) {
    handshake->go_on(now);
  }
  if (was_joining) {
    statistics = {};
  } else {
    meter.note(statistics, play->tick(), now);
  }
}

Picture Client::State::update(const Presenter::Steer& steer, std::optional<Yaw> facing) {
  receive();
  if (!play) {
    finish_turn();
    return {};
  }
  if (!presenter) {
    presenter.emplace(session, *play, now);
  }
  const bool steers = is_live && session.player != kNoEntity;
  const bool is_new_tick = presenter->advance(now, steers ? steer : Presenter::Steer());
  if (steers && facing) {
    presenter->face(*facing);
  }
  finish_turn();
  Picture picture =
      is_new_tick || options.draws_between_ticks ? presenter->picture() : presenter->last_picture();
  picture.events = is_live ? play->take_events(picture.tick) : play->take_events();
  return picture;
}

void Client::State::finish_turn() {
  if (connection.has_ended()) {
    handshake.reset();  // so that a client that waits for the same navmesh takes over
  } else if (is_live && play->owes_report()) {
    connection.send(play->report());
  }
  connection.flush(now);
}

void Client::State::hear_all() {
  try {
    while (const auto arrival = connection.next_message()) {
      if (arrival->channel == net::Channel::reliable) {
        std::visit([this](const auto& message) { hear(message); },
                   net::decode_server_message(arrival->message));
      } else {
        hear_snapshot(arrival->message);
      }
    }
  } catch (const Error& error) {
    connection.end(net::Reason::malformed,
                   fmt::format("the server sent a malformed message: {}", error.what()));
  }
}

void Client::State::hear(const net::Challenge& challenge) {
  expect_in_turn(!handshake && listener() == nullptr);
  if (connection.secure(challenge)) {
    handshake.emplace(challenge, options, connection, session);
  }
}

void Client::State::hear(const net::Welcome& welcome) {
  expect_in_turn(handshake.has_value());
  handshake->hear(welcome, now);
}

void Client::State::hear(const net::NavChunk& chunk) {
  expect_in_turn(handshake.has_value());
  handshake->hear(chunk, now);
}

void Client::State::hear(const net::Joined& joined) {
  expect_in_turn(handshake.has_value());
  joining.emplace(session, joined, handshake->finish(joined, now), statistics);
  handshake.reset();
  if (options.reconnect) {
    connection.return_after_timeouts();
  }
}

void Client::State::hear(const net::News& news) {
  expect_in_turn(listener() != nullptr);
  if (news.catalog) {
    if (!news.catalog->follows(session.catalog)) {
      throw Error("a new catalog changes what an id means");
    }
    session.catalog = *news.catalog;
  }
  listener()->hear(news);
  if (news.mode_state) {
    mode_state = *news.mode_state;
  }
  messages.insert(messages.end(), news.messages.begin(), news.messages.end());
  session.movement.pace = news.pace.value_or(session.movement.pace);
  if (news.closing_in) {
    closes = now + std::chrono::seconds(*news.closing_in);
  }
}

void Client::State::hear(const net::Insight& insight) {
  expect_in_turn(listener() != nullptr && options.spectate);
  thoughts = insight.thoughts;
}

void Client::State::hear_snapshot(net::Bytes bytes) {
  // A snapshot may overtake Joined.
  if (listener() == nullptr || !listener()->hear_snapshot(bytes, now)) {
    return;
  }
  if (joining) {
    presenter.reset();
    play.emplace(std::move(*joining));
    joining.reset();
    is_live = true;
    sampler = {};
    meter = {};
  } else if (presenter) {
    presenter->note_snapshot(now);
  }
}

Play* Client::State::listener() {
  std::optional<Play>& joined = is_live ? play : joining;
  return joined ? &*joined : nullptr;
}

}  // namespace ghould::client
