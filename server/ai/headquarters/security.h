#pragma once

#include <vector>

#include "server/ai/headquarters/headquarters.h"

namespace ghould {

struct Camera {
  EntityId id = kNoEntity;
  Vec3 lens{};
  float middle = 0;  // degrees
  float sweep = 0;   // the whole angle; 0 for a fixed camera
  Animation animation;
};

struct AlarmPoint {
  EntityId id = kNoEntity;
  Place place;
  float trip_radius = 0;
  Animation animation;
};

// The cameras and alarms that headquarters runs.
class Security {
 public:
  Security(World& world, const Rules& rules, Headquarters& headquarters)
      : world_(world), rules_(rules), headquarters_(headquarters) {}

  void add(Camera camera);
  void add(AlarmPoint alarm);

  void step();
  // Sounds an alarm that is within a player's reach of `place`, if there is one.
  void use_alarm_near(const Place& place);
  void silence_alarms();

  Vec2 facing_of(const Camera& camera) const;
  bool sees(const Camera& camera, Vec2 facing, const Player& player) const;
  const std::vector<Camera>& cameras() const { return cameras_; }
  const std::vector<AlarmPoint>& alarms() const { return alarms_; }

 private:
  void watch(Camera& camera);
  void tend(AlarmPoint& alarm);
  void sound(AlarmPoint& alarm);
  bool is_near(const AlarmPoint& alarm, const Place& place, float radius) const;

  World& world_;
  const Rules& rules_;
  Headquarters& headquarters_;
  std::vector<Camera> cameras_;
  std::vector<AlarmPoint> alarms_;
};

}  // namespace ghould
