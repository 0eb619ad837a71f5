#pragma once

#include <span>
#include <vector>

#include "server/replication/judge.h"
#include "server/replication/shortlist.h"

namespace ghould {

// Which entities and events concern one client. It is told of nothing else, so that a modified
// client has no radar.
class Interest {
 public:
  // Call it on each tick. It replaces `items` and `events` with the parts of the scene and of the
  // match's events that the player may know.
  void update(const Match& match, const Player& player, const Scene& scene,
              std::vector<Scene::Item>& items, std::vector<Event>& events);
  void prefetch() const;

 private:
  struct Known {
    EntityId id = kNoEntity;
    Tick until = 0;
    std::uint32_t place = 0;  // among the scene's items, when last seen there
  };

  void list_candidates(const Scene& scene, Vec3 position, float reach, Shortlist& shortlist) const;
  void reveal_by_events(const Match& match, const Scene& scene, const Judge& judge);
  bool concerns(const Match& match, const Event& event) const;

  std::vector<Known> known_;  // in order of id
  std::vector<Known> known_before_;
  std::vector<Cover> covers_;  // by the low bits of the id
  std::optional<Vec3> last_position_;
};

}  // namespace ghould
