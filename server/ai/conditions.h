#pragma once

#include "server/ai/senses.h"

namespace ghould {

// Holds when `Fact`, a question about the monster, has the wanted answer.
template <bool (*Fact)(Mind&, State::Outcome)>
class Is final : public Condition {
 public:
  explicit Is(bool wanted) : wanted_(wanted) {}

  bool holds(Mind& mind, State::Outcome outcome) const override {
    return Fact(mind, outcome) == wanted_;
  }

 private:
  bool wanted_;
};

namespace fact {

inline bool done(Mind& /*mind*/, State::Outcome outcome) {
  return outcome == State::Outcome::done;
}

inline bool has_target(Mind& mind, State::Outcome /*outcome*/) {
  return mind.target() != nullptr;
}

inline bool has_clue(Mind& mind, State::Outcome /*outcome*/) {
  return mind.self.clue.has_value();
}

inline bool has_duty(Mind& mind, State::Outcome /*outcome*/) {
  return mind.self.duty.kind != Duty::Kind::none;
}

inline bool clear_line(Mind& mind, State::Outcome /*outcome*/) {
  const Player* target = mind.target();
  return target != nullptr &&
         has_clear_line(mind.world, mind.rules, mind.eye(), *target, mind.self.cover);
}

}  // namespace fact

// Whether the target is within a radius and the height limit, along a clear line.
class TargetInReach final : public Condition {
 public:
  TargetInReach(float radius, bool wanted) : radius_(radius), wanted_(wanted) {}

  bool holds(Mind& mind, State::Outcome /*outcome*/) const override {
    const Player* target = mind.target();
    return target != nullptr && is_in_reach(mind, *target, radius_) == wanted_;
  }

 private:
  float radius_;
  bool wanted_;
};

}  // namespace ghould
