#include "server/balance/bot_team.h"

#include <algorithm>
#include <utility>

namespace ghould {

Input BotTeam::operator()(const Match& match, EntityId player) {
  if (std::exchange(described_, match.tick()) != match.tick()) {
    scene_.update(match, states_);
  }
  const Player& body = match.player(player);
  Member& member = member_for(match, player);
  look(match, body, member);
  MovementRules rules = match.stage().movement();
  rules.pace = body.pace;
  return member.brain.decide(
      paths_, {match.stage().nav(), match.catalog(), rules, member.doors, seen_, player, body.place,
               rounds_.read(match.mode_output().state)});
}

BotTeam::Member& BotTeam::member_for(const Match& match, EntityId player) {
  if (!members_.contains(player)) {
    const brain::Brain brain(brain::style_in_turn(members_.size()), brain::Mercy::half,
                             Random(~match.seed(), player));
    members_.emplace(player, Member{brain, match.world().doors.states()});
  }
  return members_.at(player);
}

void BotTeam::look(const Match& match, const Player& player, Member& member) {
  member.interest.update(match, player, scene_, items_, events_);
  seen_.clear();
  for (const Scene::Item& item : items_) {
    seen_.push_back(*std::ranges::lower_bound(states_, item.record.id, {}, &EntityState::id));
    if (item.role == Role::door) {
      const auto door = static_cast<DoorId>(item.record.id - 1);
      member.doors.set_shut(door, match.world().doors.is_shut(door));
    }
  }
}

}  // namespace ghould
