#pragma once

#include <optional>
#include <span>

#include "ghould/basics.h"

namespace ghould::game {

// One monster while it thinks, for a game's own states and conditions.
class GHOULD_PUBLIC Monster {
 public:
  // The same as a mode knows it by.
  virtual Id id() const = 0;
  // Of its feet.
  virtual Point position() const = 0;
  // Where it was placed.
  virtual Point home() const = 0;
  // From 0 to 1.
  virtual double health_share() const = 0;
  // Where the player whom it is after stands, if there is one.
  virtual std::optional<Point> target() const = 0;
  // The last noise that it heeded, or where it lost its target.
  virtual std::optional<Point> clue() const = 0;
  // Since it entered its state.
  virtual double seconds_in_state() const = 0;
  // Whether it has arrived, been blocked, or been told nothing.
  virtual bool is_standing() const = 0;
  // With its own eyes, range and cone.
  virtual bool can_see(Point point) const = 0;

  // From 0 up to 1, out of its own stream.
  virtual double random() = 0;
  // Four numbers of its own, which are 0 on entering a state.
  virtual std::span<float, 4> memory() = 0;
  // To the point, or as near as it can get, at 0 to 100 metres a second.
  virtual void go_to(Point point, float speed) = 0;
  // After its target, if it has one. Call it on each tick.
  virtual void chase(float speed) = 0;
  // Where it is.
  virtual void stop() = 0;
  // It turns at once.
  virtual void face(Point point) = 0;
  // Its target, if they are within `reach` along a clear line. Returns whether it did.
  virtual bool hit(int damage, float reach) = 0;
  // Where it stands, with a range in metres of walking.
  virtual void make_noise(float range) = 0;
  // It thinks every 0.1 s and on arriving. This asks for a tick sooner.
  virtual void think_within(double seconds) = 0;

 protected:
  // Only ghould makes and ends one.
  ~Monster() = default;
};

// A kind of state for monster files. One object serves every monster of a type, on many threads
// at once, so it keeps nothing but its settings. The state's `clip` plays by itself.
class GHOULD_PUBLIC State {
 public:
  // When its type is no longer in use.
  virtual ~State() = default;

  // As the monster enters it.
  virtual void enter(Monster& /*monster*/) const {}
  // Straight after, and each time that the monster thinks. True means `done` to the state's edges.
  virtual bool tick(Monster& monster) const = 0;
  // As it leaves, dies or is removed. It then stands still.
  virtual void exit(Monster& /*monster*/) const {}
  // Whether a type with this state is hostile, and not a bystander.
  virtual bool does_harm() const { return false; }
};

// A condition for the edges of monster files. It is shared as a State is.
class GHOULD_PUBLIC Condition {
 public:
  // When its type is no longer in use.
  virtual ~Condition() = default;

  // An edge is taken when all of its conditions hold.
  virtual bool holds(const Monster& monster) const = 0;
};

}  // namespace ghould::game
