#pragma once

#include <optional>
#include <vector>

#include "client_stub/library/handshake.h"
#include "client_stub/library/link_meter.h"
#include "client_stub/library/presenter.h"

namespace ghould::client {

// Hands each message to the handshake or to the match, and starts afresh after a timeout.
struct Client::State {
  explicit State(Options chosen);

  Status status() const;
  // Throws Error before the first snapshot.
  const Play& match() const;

  void receive();
  Picture update(const Presenter::Steer& steer, std::optional<Yaw> facing);
  void finish_turn();

  void hear_all();
  void hear(const net::Challenge& challenge);
  void hear(const net::Welcome& welcome);
  void hear(const net::NavChunk& chunk);
  void hear(const net::Joined& joined);
  void hear(const net::News& news);
  void hear(const net::Insight& insight);
  void hear_snapshot(net::Bytes bytes);
  // The match that the present connection has joined, if it has.
  Play* listener();

  Options options;
  net::Time now;
  Connection connection;
  Session session;
  Statistics statistics;
  LinkMeter meter;
  std::optional<Handshake> handshake;
  std::optional<Play> joining;  // until its first snapshot
  std::optional<Play> play;     // which stays on show while the client reconnects
  bool is_live = false;         // whether `play` belongs to the present connection
  std::optional<Presenter> presenter;
  InputSampler sampler;
  std::vector<net::Thought> thoughts;
  std::string mode_state;
  std::vector<std::string> messages;
  std::optional<net::Time> closes;
};

}  // namespace ghould::client
