#pragma once

#include <cstdint>
#include <deque>
#include <optional>

#include "protocol/messages/client_messages.h"
#include "protocol/movement.h"
#include "protocol/net/clock.h"

namespace ghould::client {

// Moves the local player and works their doors at once, and puts that right when the server says
// otherwise.
class Predictor {
 public:
  // What the server said of the newest input that it has used.
  struct Verdict {
    net::Time sent;
    std::optional<float> error_m;  // nothing across a spawn
  };

  // Both must outlive it.
  Predictor(const NavMesh& nav, const MovementRules& rules)
      : nav_(nav), rules_(rules), confirmed_doors_(nav), doors_(nav) {}

  void add(const Input& input, std::uint16_t view_time, net::Time now);
  // For the doors of a snapshot, before reconcile().
  void learn_door(DoorId door, bool shut);
  // Gives nothing if the server has used no input since the last call.
  std::optional<Verdict> reconcile(std::uint16_t last_input, const Place& place, bool alive);

  // The newest inputs that the server is not known to have used.
  net::InputBatch unconfirmed() const;
  const Place& place() const { return steps_.empty() ? confirmed_.result : steps_.back().result; }
  bool is_alive() const { return alive_; }
  const DoorStates& doors() const { return doors_; }

 private:
  struct Step {
    std::uint16_t number = 0;
    Input input;
    std::uint16_t view_time = 0;
    net::Time sent;
    Place result;
    std::optional<DoorId> door;  // that it works
  };

  void predict(Step& step, const Step& before);
  void predict_again();

  const NavMesh& nav_;
  const MovementRules& rules_;
  Step confirmed_;
  DoorStates confirmed_doors_;
  DoorStates doors_;
  bool doors_are_stale_ = false;
  bool alive_ = false;
  std::uint16_t newest_ = 0;
  std::deque<Step> steps_;
};

}  // namespace ghould::client
