#pragma once

#include <functional>
#include <vector>

#include "client_stub/brain/roamer.h"
#include "client_stub/brain/walker.h"
#include "protocol/nav/path_finder.h"
#include "server/sim/event_cursor.h"
#include "server/sim/scenario.h"

namespace ghould {

// Plays a scenario. Its players move by inputs, as networked ones do.
class ScenarioRun {
 public:
  // Asked on each tick for each bot's input. What a bot may know is decided in a higher layer.
  using Pilot = std::function<Input(const Match&, EntityId)>;

  // `before_play` is shown the match before any player is in it. With no `pilot`, bots stand still.
  explicit ScenarioRun(Scenario scenario, const std::function<void(Match&)>& before_play = nullptr,
                       Pilot pilot = nullptr);

  bool is_over() const {
    return match_.tick() >= scenario_.ticks || match_.mode_output().has_ended;
  }
  // Steps the match, then carries out the script's steps for the new tick.
  void step();

  const Scenario& scenario() const { return scenario_; }
  const Match& match() const { return match_; }
  // All that happened on the current tick.
  std::span<const Event> events() const { return cursor_.events(); }

 private:
  struct Actor {
    const ScriptedPlayer* script = nullptr;
    EntityId id = kNoEntity;
    brain::Roamer roamer;
    brain::Walker walker;
    Gait gait = Gait::walk;
    std::optional<action::Press> press;
    std::size_t next_step = 0;
  };

  void steer(Actor& actor);
  void aim(const Player& player, const action::Press& press, Input& input) const;
  void follow_script();
  void act(Actor& actor, const action::Appear& appear);
  void act(Actor& actor, const action::GoTo& go_to);
  void act(Actor& actor, const action::Kill& kill);
  void act(Actor& actor, const action::MakeNoise& noise);
  void act(Actor& actor, const action::Press& press);
  void act(Actor& actor, const action::Leave& leave);

  Scenario scenario_;
  Pilot pilot_;
  Match match_;
  PathFinder paths_;
  std::vector<Actor> actors_;
  EventCursor cursor_;
};

}  // namespace ghould
