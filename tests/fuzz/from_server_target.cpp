#include <variant>

#include "client_stub/library/presenter.h"
#include "protocol/net/wrap.h"
#include "protocol/snapshot/snapshot_writer.h"
#include "server/sim/match.h"
#include "tests/fuzz/sample_level.h"
#include "tests/fuzz/tape.h"

namespace ghould::fuzz {
namespace {

constexpr std::uint8_t kNewsPiece = 0;
constexpr std::uint8_t kSnapshotPiece = 1;

void hear_server_message(Bytes bytes) {
  const Buffer again = net::encode(net::decode_server_message(bytes));
  require(net::encode(net::decode_server_message(again)) == again,
          "a message survives another round trip");
}

std::vector<Buffer> server_message_seeds() {
  const Stage& stage = *sample_stage();
  const std::vector<net::PlayerName> players{{1, "Zoë"}, {2, "b"}};
  return {net::encode(net::Challenge{7}),
          net::encode(net::Welcome{.level_name = "hall",
                                   .nav_size = 100,
                                   .movement = stage.movement(),
                                   .catalog = stage.catalog()}),
          net::encode(net::NavChunk{stage.nav().bytes().first(32)}),
          net::encode(net::Joined{.player = 1, .players = players, .secret = net::Secret{}}),
          net::encode(net::News{3, players, {{net::NewsItem::Kind::damage, 1, 2, 30}}}),
          net::encode(net::Insight{3, {{1, "chase", 2, 10, 90, 1, {Vec3(1), Vec3(2)}}}})};
}

EntityId first_player() {
  static const EntityId player = Match(sample_stage(), 1).add_player("player");
  return player;
}

// Snapshots and news in sequence, through all that the client library makes of them.
void follow_match(Bytes bytes) {
  const Stage& stage = *sample_stage();
  const client::Session session{.player = first_player(),
                                .movement = stage.movement(),
                                .catalog = stage.catalog(),
                                .nav = stage.level().nav};
  net::Time now;
  client::Statistics statistics;
  client::Play play(session, {.player = session.player}, {}, statistics);
  std::optional<client::Presenter> presenter;
  const auto steer = [](const client::Picture& picture) {
    return client::Intent{{.move_x = 20'000}, picture.tick};
  };
  for (Tape tape(bytes); tape.has_more(); now += std::chrono::milliseconds(33)) {
    if (tape.byte() == kNewsPiece) {
      const Buffer piece = tape.piece();
      const net::ServerMessage message = net::decode_server_message(piece);
      if (const auto* news = std::get_if<net::News>(&message)) {
        play.hear(*news);
      }
    } else if (play.hear_snapshot(tape.piece(), now)) {
      presenter ? presenter->note_snapshot(now) : void(presenter.emplace(session, play, now));
      presenter->advance(now, steer);
      play.take_events(presenter->picture().tick);
      play.report();
    }
  }
}

Buffer match_seed() {
  Match match(sample_stage(), 1);
  const EntityId player = match.add_player("player");
  Buffer tape{kNewsPiece};
  append_piece(tape, net::encode(net::News{1, {{player, "player"}}, {{.subject = player}}}));
  net::SnapshotWriter writer;
  std::optional<net::Frame> baseline;
  std::vector<EntityState> states;
  while (match.tick() < 8) {
    match.set_input(player, {.move_z = 30'000});
    match.step();
    match.describe(states);
    const Tick tick = match.tick();
    net::Frame frame{
        {tick, net::wrapped(tick * 33), net::wrapped(tick / 2), match.place_of(player)}};
    for (const EntityState& state : states) {
      frame.tracks.push_back({net::Record::of(state)});
    }
    if (tick == 5) {
      frame.removed.push_back(frame.tracks[1].record.id);
      frame.tracks.erase(frame.tracks.begin() + 1);
    }
    tape.push_back(kSnapshotPiece);
    append_piece(tape, writer.write(frame, baseline ? &*baseline : nullptr));
    baseline = frame;
  }
  return tape;
}

}  // namespace

Target from_server_target() {
  return {{{hear_server_message, server_message_seeds()}, {follow_match, {match_seed()}}}};
}

}  // namespace ghould::fuzz
