#pragma once

#include <map>
#include <optional>
#include <vector>

#include "client_stub/brain/brain.h"
#include "server/replication/interest.h"

namespace ghould {

// The pilot of one scenario's bots. Each has the brain of a networked bot, and knows only what a
// client would be told, though with no delay.
class BotTeam {
 public:
  explicit BotTeam(const NavMesh& nav) : paths_(nav) {}

  // Call it on each tick for each bot.
  Input operator()(const Match& match, EntityId player);

 private:
  struct Member {
    brain::Brain brain;
    DoorStates doors;  // as last seen
    Interest interest;
  };

  Member& member_for(const Match& match, EntityId player);
  void look(const Match& match, const Player& player, Member& member);

  PathFinder paths_;
  std::map<EntityId, Member> members_;
  brain::RoundReader rounds_;
  std::optional<Tick> described_;
  std::vector<EntityState> states_;
  Scene scene_;
  std::vector<Scene::Item> items_;
  std::vector<Event> events_;
  std::vector<EntityState> seen_;
};

}  // namespace ghould
