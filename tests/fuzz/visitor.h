#pragma once

#include <optional>

#include "protocol/crypto/cipher.h"
#include "tests/fuzz/tape.h"
#include "tests/network/rig.h"

namespace ghould::fuzz {

// Someone who comes and goes: with the client library, or as a puppet that says what it is told.
// All that they send passes through one socket, so a forged datagram comes from the right address.
// A call that does not suit their state does nothing.
class Visitor {
 public:
  Visitor(const Rig& rig, std::optional<net::KeyRing> keys);

  // These take the place of any connection, without a farewell.
  void connect_client(Tape& tape);
  void connect_puppet();

  void present_credentials();
  // A message that is valid until the tape changes it.
  void say(Tape& tape);
  void say_anything(Tape& tape);
  void send_datagram(Bytes bytes) const;
  // Its latest, once the tape has changed it.
  void repeat_datagram(Tape& tape) const;
  void steer(Tape& tape);
  void toggle_silence() { is_silent_ = !is_silent_; }
  void leave();
  void vanish();

  void take_turn();
  bool is_playing() const { return client_ && client_->status() == client::Status::playing; }

 private:
  std::string fresh_token() const;
  std::optional<net::Challenge> challenge() const;
  void send_message(net::Channel channel, Bytes plain);
  void relay();

  const Rig& rig_;
  std::optional<net::KeyRing> keys_;
  UdpSocket socket_;
  std::optional<net::Address> own_address_;  // of the client or the puppet
  Datagram latest_;
  bool is_silent_ = false;

  std::optional<client::Client> client_;
  Input input_;
  std::string token_;
  std::optional<net::Secret> secret_;

  std::optional<Puppet> puppet_;
  std::optional<net::Cipher> cipher_;
  std::uint16_t inputs_said_ = 0;
};

}  // namespace ghould::fuzz
