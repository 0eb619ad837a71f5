#include "client_stub/library/handshake.h"

#include "protocol/error.h"

namespace ghould::client {

void expect_in_turn(bool in_turn) {
  if (!in_turn) {
    throw Error("a message is out of turn");
  }
}

Handshake::Handshake(const net::Challenge& challenge, const Options& options,
                     Connection& connection, Session& session)
    : options_(options), connection_(connection), session_(session) {
  ask(net::Hello{challenge.cookie, options.name, session.secret ? session.secret : options.secret,
                 options.spectate, options.match, options.level});
}

void Handshake::hear(const net::Welcome& welcome, net::Time now) {
  expect_in_turn(!last_progress_);
  connection_.settle();
  note_answer(welcome.time, now);
  if (!session_.nav) {
    session_ = {kNoEntity, welcome.level_name, welcome.level_hash, welcome.movement,
                welcome.catalog};
    download_.emplace(welcome, options_.levels);
  } else if (welcome.level_hash == session_.level_hash &&
             welcome.movement.tick_rate == session_.movement.tick_rate &&
             welcome.catalog.follows(session_.catalog)) {
    session_.catalog = welcome.catalog;
    ask(net::Ready{});
  } else {
    connection_.end(net::Reason::left, "the server now runs another game");
  }
}

void Handshake::hear(const net::NavChunk& chunk, net::Time now) {
  expect_in_turn(download_.has_value());
  download_->add(chunk.bytes);
  last_progress_ = now;
}

ServerClock Handshake::finish(const net::Joined& joined, net::Time now) {
  expect_in_turn(last_progress_ && !download_);
  note_answer(joined.time, now);
  session_.player = joined.player;
  session_.movement.pace = 1;
  session_.secret = joined.secret;
  session_.match = joined.match;
  return clock_;
}

void Handshake::go_on(net::Time now) {
  constexpr std::chrono::seconds kPatience{60};
  if (download_ && download_->should_request()) {
    ask(net::NavRequest{});
  }
  if (download_ && download_->nav()) {
    session_.nav = download_->nav();
    download_.reset();
    ask(net::Ready{});
  }
  if (last_progress_ && now - *last_progress_ > kPatience) {
    connection_.end(net::Reason::join_timed_out);
  }
}

void Handshake::ask(const net::ClientMessage& message) {
  connection_.send(message);
  asked_ = options_.clock();
}

void Handshake::note_answer(std::uint16_t stamp, net::Time now) {
  clock_.stamped_before(stamp, now);
  clock_.stamped_after(stamp, asked_);
  last_progress_ = now;
}

}  // namespace ghould::client
