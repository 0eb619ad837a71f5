#pragma once

#include "server/ai/senses.h"

namespace ghould {

class IsDone final : public Condition {
 public:
  explicit IsDone(bool wanted) : wanted_(wanted) {}

  bool holds(Mind& /*mind*/, State::Outcome outcome) const override {
    return (outcome == State::Outcome::done) == wanted_;
  }

 private:
  bool wanted_;
};

class HasTarget final : public Condition {
 public:
  explicit HasTarget(bool wanted) : wanted_(wanted) {}

  bool holds(Mind& mind, State::Outcome /*outcome*/) const override {
    return (mind.target() != nullptr) == wanted_;
  }

 private:
  bool wanted_;
};

class TargetInReach final : public Condition {
 public:
  explicit TargetInReach(float radius) : radius_(radius) {}

  bool holds(Mind& mind, State::Outcome /*outcome*/) const override {
    const Player* target = mind.target();
    return target != nullptr && is_in_reach(mind, *target, radius_);
  }

 private:
  float radius_;
};

}  // namespace ghould
