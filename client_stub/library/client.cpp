#include "client_stub/library/client.h"

#include <optional>
#include <utility>
#include <variant>

#include "client_stub/library/connection.h"
#include "client_stub/library/nav_download.h"
#include "client_stub/library/play.h"
#include "protocol/error.h"
#include "protocol/messages/plain_text.h"

namespace ghould::client {
namespace {

Options checked(Options options) {
  if (!net::is_player_name(options.name)) {
    throw Error("a name must be 1 to {} bytes of UTF-8, with no control characters",
                net::kMaxNameBytes);
  }
  return options;
}

void expect_in_turn(bool in_turn) {
  if (!in_turn) {
    throw Error("a message is out of turn");
  }
}

}  // namespace

// Takes the client through the handshake, and then hands what arrives to `play`.
struct Client::State {
  explicit State(Options chosen)
      : options(checked(std::move(chosen))), now(options.clock()), connection(options, now) {}

  void hear(const net::Challenge& challenge) {
    expect_in_turn(!download && !session.nav);
    ask(net::Hello{challenge.cookie, options.name, options.secret, options.spectate});
  }

  void hear(const net::Welcome& welcome) {
    expect_in_turn(asked && !download && !session.nav);
    connection.settle();
    note_answer(welcome.time);
    session = {kNoEntity, welcome.level_name, welcome.level_hash, welcome.movement,
               welcome.catalog};
    download.emplace(welcome, options.levels);
  }

  void hear(const net::NavChunk& chunk) {
    expect_in_turn(download.has_value());
    download->add(chunk.bytes);
    last_progress = now;
  }

  void hear(const net::Joined& joined) {
    expect_in_turn(session.nav && !play);
    note_answer(joined.time);
    session.player = joined.player;
    session.secret = joined.secret;
    play.emplace(session, joined, server_clock, statistics);
  }

  void hear(const net::Insight& insight) {
    expect_in_turn(play && options.spectate);
    thoughts = insight.thoughts;
  }

  void hear(const net::News& news) {
    expect_in_turn(play.has_value());
    play->hear(news);
  }

  void ask(const net::ClientMessage& message) {
    connection.send(message);
    asked = options.clock();
  }

  void note_answer(std::uint16_t stamp) {
    server_clock.stamped_before(stamp, now);
    server_clock.stamped_after(stamp, *asked);
    last_progress = now;
  }

  void hear_all() {
    try {
      while (const auto arrival = connection.next_message()) {
        if (arrival->channel == net::Channel::reliable) {
          std::visit([this](const auto& message) { hear(message); },
                     net::decode_server_message(arrival->message));
        } else if (play) {  // a snapshot may overtake Joined
          play->hear_snapshot(arrival->message, now);
        }
      }
    } catch (const Error& error) {
      connection.end(net::Reason::malformed,
                     fmt::format("the server sent a malformed message: {}", error.what()));
    }
  }

  void go_on_joining() {
    constexpr std::chrono::seconds kPatience{60};
    connection.keep_trying(now);
    if (download && download->should_request()) {
      ask(net::NavRequest{});
    }
    if (download && download->nav()) {
      session.nav = download->nav();
      download.reset();
      ask(net::Ready{});
    }
    if (last_progress && now - *last_progress > kPatience) {
      end(net::Reason::join_timed_out);
    }
  }

  void end(net::Reason reason) { connection.end(reason, net::Farewell{reason}.text()); }

  void finish_turn() {
    if (connection.has_ended()) {
      download.reset();  // so that a client that waits for the same navmesh takes over
    }
    connection.flush(now);
  }

  Options options;
  net::Time now;
  Connection connection;
  std::optional<net::Time> asked;          // when the last message of the handshake was sent
  std::optional<net::Time> last_progress;  // from the welcome on
  ServerClock server_clock;
  Session session;
  Statistics statistics;
  std::optional<NavDownload> download;
  std::optional<Play> play;
  std::vector<net::Thought> thoughts;
  std::vector<Drawn> drawn;
  net::Time next_input;
};

Client::Client(Options options) : state_(std::make_unique<State>(std::move(options))) {}

Client::Client(Client&& other) noexcept = default;

Client::~Client() {
  if (state_) {
    leave();
  }
}

Picture Client::update(const Input& wanted) {
  return update([&](const Picture& /*picture*/) { return wanted; });
}

Picture Client::update(const std::function<Input(const Picture&)>& steer) {
  State& state = *state_;
  const std::span<const Event> events = poll();
  if (status() != Status::playing) {
    return {0, {}, events};
  }
  state.drawn.clear();
  for (const EntityState& entity : entities()) {
    state.drawn.push_back({entity});
  }
  const Picture picture{static_cast<double>(tick()), state.drawn, events};
  const auto period = net::Duration(std::chrono::seconds(1)) / session().movement.tick_rate;
  for (state.next_input = std::max(state.next_input, state.now - 4 * period);
       state.next_input <= state.now; state.next_input += period) {
    send_input(steer(picture));
  }
  return picture;
}

std::span<const Event> Client::poll() {
  State& state = *state_;
  state.statistics.snapshot_ages_ms.clear();
  state.statistics.prediction_errors_m.clear();
  const std::uint64_t bytes_before = state.connection.bytes_received();
  state.connection.receive(state.options.clock());
  state.now = state.options.clock();  // no earlier than any arrival, which ServerClock relies on
  state.statistics.bytes_received += state.connection.bytes_received() - bytes_before;
  const bool was_joining = status() == Status::connecting;
  state.hear_all();
  if (was_joining) {
    state.statistics = {};
  }
  if (status() == Status::connecting) {
    state.go_on_joining();
  } else if (status() == Status::playing && state.play->owes_report()) {
    state.connection.send(state.play->report());
  }
  state.finish_turn();
  return state.play && state.play->has_begun() ? state.play->take_events()
                                               : std::span<const Event>();
}

void Client::send_input(const Input& input) {
  if (status() == Status::playing) {
    state_->now = state_->options.clock();
    state_->play->add_input(input, state_->now);
    state_->connection.send(state_->play->report());
    state_->finish_turn();
  }
}

void Client::leave() {
  state_->end(net::Reason::left);
  state_->finish_turn();
}

Status Client::status() const {
  if (state_->connection.has_ended()) {
    return Status::ended;
  }
  return state_->play && state_->play->has_begun() ? Status::playing : Status::connecting;
}

const std::string& Client::end_reason() const {
  return state_->connection.end_reason();
}

const Session& Client::session() const {
  return state_->session;
}

Tick Client::tick() const {
  return state_->play.value().tick();
}

std::span<const EntityState> Client::entities() const {
  return state_->play.value().entities();
}

std::string_view Client::name_of(EntityId player) const {
  return state_->play.value().name_of(player);
}

Place Client::predicted_place() const {
  return state_->play.value().predicted_place();
}

const DoorStates& Client::doors() const {
  return state_->play.value().doors();
}

int Client::alert_level() const {
  return state_->play.value().alert_level();
}

LinkQuality Client::link_quality() const {
  return {};
}

std::span<const net::Thought> Client::thoughts() const {
  return state_->thoughts;
}

const Statistics& Client::statistics() const {
  return state_->statistics;
}

}  // namespace ghould::client
