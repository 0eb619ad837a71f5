#include "server/sim/scenario_run.h"

#include <utility>

namespace ghould {

ScenarioRun::ScenarioRun(Scenario scenario, const std::function<void(Match&)>& before_play,
                         Pilot pilot)
    : scenario_(std::move(scenario)),
      pilot_(std::move(pilot)),
      match_(scenario_.stage, scenario_.seed),
      paths_(scenario_.stage->nav()) {
  if (before_play) {
    before_play(match_);
  }
  const NavMesh& nav = scenario_.stage->nav();
  for (const ScriptedPlayer& script : scenario_.players) {
    const EntityId id = match_.add_player(script.name);
    Random random(~scenario_.seed, id);  // apart from the match's own stream for this player
    if (script.roams) {
      match_.teleport(id, nav.random_place(nav.largest_island(), random));
    }
    if (script.invulnerable) {
      match_.make_invulnerable(id);
    }
    actors_.push_back({&script, id, brain::Roamer(random)});
  }
  follow_script();
}

void ScenarioRun::step() {
  for (Actor& actor : actors_) {
    steer(actor);
  }
  match_.step();
  follow_script();
}

void ScenarioRun::steer(Actor& actor) {
  if (actor.id == kNoEntity) {
    return;
  }
  const Player& player = match_.player(actor.id);
  MovementRules rules = scenario_.stage->movement();
  rules.pace = player.pace;
  const DoorStates& doors = match_.world().doors.states();
  const std::optional<action::Press> press = std::exchange(actor.press, std::nullopt);
  Input input = actor.script->is_bot && pilot_
                    ? pilot_(match_, actor.id)
                    : Input{.facing = player.input.facing, .gait = actor.gait};
  if (!player.is_alive()) {
    actor.walker.stop();
    return;
  }
  if (!actor.walker.arrived()) {
    input = actor.walker.steer(paths_, rules, player.place, actor.gait, doors);
  } else if (actor.script->roams) {
    input = actor.roamer.steer(paths_, rules, player.place, doors);
  }
  if (press) {
    aim(player, *press, input);
    input.press(press->button);
  }
  match_.set_input(actor.id, input);
}

void ScenarioRun::aim(const Player& player, const action::Press& press, Input& input) const {
  constexpr float kChest = 0.7F;
  const Vec3 eye = eye_of(player, scenario_.stage->rules());
  if (press.at_point) {
    input.aim_along(*press.at_point - eye);
  } else if (!press.at_name.empty()) {
    for (AgentId agent = 0; const Monster& monster : match_.monsters()) {
      const Vec3 foot = match_.world().crowd[agent++].place.position;
      if (monster.id != kNoEntity && match_.name_of(monster.id) == press.at_name) {
        input.aim_along(raised(foot, monster.type->height * kChest) - eye);
      }
    }
  }
}

void ScenarioRun::follow_script() {
  for (Actor& actor : actors_) {
    actor.id = match_.is_player(actor.id) ? actor.id : kNoEntity;  // the mode may have kicked them
    const std::vector<ScriptStep>& steps = actor.script->steps;
    while (actor.id != kNoEntity && actor.next_step < steps.size() &&
           steps[actor.next_step].tick <= match_.tick()) {
      std::visit([&](const auto& action) { act(actor, action); }, steps[actor.next_step++].action);
    }
  }
  cursor_.advance(match_);
}

void ScenarioRun::act(Actor& actor, const action::Appear& appear) {
  actor.walker.stop();
  match_.teleport(actor.id, appear.place);
}

void ScenarioRun::act(Actor& actor, const action::GoTo& go_to) {
  actor.gait = go_to.gait;
  actor.walker.go_to(paths_, match_.place_of(actor.id), go_to.goal);
}

void ScenarioRun::act(Actor& /*actor*/, const action::Kill& kill) {
  for (const Monster& monster : match_.monsters()) {
    if (monster.id != kNoEntity && match_.name_of(monster.id) == kill.name) {
      match_.kill(monster.id);
    }
  }
  for (const Actor& other : actors_) {
    if (other.script->name == kill.name) {
      match_.kill(other.id);
    }
  }
}

void ScenarioRun::act(Actor& actor, const action::MakeNoise& noise) {
  match_.make_noise(actor.id, noise.range);
}

void ScenarioRun::act(Actor& actor, const action::Press& press) {
  actor.press = press;
}

void ScenarioRun::act(Actor& actor, const action::Leave& /*leave*/) {
  match_.remove_player(std::exchange(actor.id, kNoEntity));
}

}  // namespace ghould
