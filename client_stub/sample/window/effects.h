#pragma once

#include <deque>
#include <map>

#include "client_stub/library/client.h"
#include "client_stub/sample/window/pen.h"

namespace ghould::sample {

// What stands in for sound: tracers, swings, ripples, and words that drift from whoever made them.
class Effects {
 public:
  explicit Effects(const client::Session& session) : session_(session) {}

  void note(const client::Event& event);
  // A ripple from `source`, unless the last one has only just started.
  void note_shout(Vec2 source);
  void advance(float seconds, std::span<const Figure> figures);
  void draw(Canvas& canvas, const Camera& camera, std::span<const Figure> figures,
            const DoorStates& doors) const;

 private:
  struct Attack {
    bool is_shot = false;
    EntityId attacker = kNoEntity;
    Tick tick = 0;
    EntityId victim = kNoEntity;
    float age = 0;
  };
  struct Ripple {
    Vec2 centre{};
    float age = 0;
  };
  struct Callout {
    std::string words;
    EntityId beside = kNoEntity;
    float age = 0;
  };

  void note_cue(const client::Event& event);
  void note_damage(const client::Event& event);
  void draw_callouts(Canvas& canvas, const Camera& camera, std::span<const Figure> figures) const;
  // Where the shot of `shooter` is taken to end.
  Vec2 end_of_miss(const Figure& shooter, const DoorStates& doors) const;

  const client::Session& session_;
  std::deque<Attack> attacks_;
  std::deque<Ripple> ripples_;
  std::deque<Callout> callouts_;
  std::map<EntityId, Vec2> decoys_;  // those in flight in the last frame
};

}  // namespace ghould::sample
