#include "server/ai/headquarters/security.h"

#include "server/ai/senses.h"

namespace ghould {

void Security::add(Camera camera) {
  camera.animation.clip = rules_.fixture_clips.watch;
  cameras_.push_back(camera);
}

void Security::add(AlarmPoint alarm) {
  alarm.animation.clip = rules_.fixture_clips.quiet;
  alarms_.push_back(alarm);
}

// It starts in the middle, and swings to each side at an even pace.
Vec2 Security::facing_of(const Camera& camera) const {
  const Tick period = rules_.security.sweep_period;
  const float phase =
      static_cast<float>((world_.now + period / 4) % period) / static_cast<float>(period);
  return direction_from_degrees(camera.middle + camera.sweep * (0.5F - std::abs(2 * phase - 1)));
}

void Security::step() {
  const auto has_turn = [&](EntityId id) {
    return (world_.now + id) % rules_.notice_interval == 0;
  };
  for (Camera& camera : cameras_) {
    if (has_turn(camera.id)) {
      watch(camera);
    }
  }
  for (AlarmPoint& alarm : alarms_) {
    if (has_turn(alarm.id)) {
      tend(alarm);
    }
  }
}

bool Security::sees(const Camera& camera, Vec2 facing, const Player& player) const {
  const Vec3 head = raised(player.place.position, player.height);
  return is_in_view(rules_.security.camera, facing, head - camera.lens) &&
         has_clear_line(world_, rules_, camera.lens, player);
}

void Security::watch(Camera& camera) {
  const Sight& sight = rules_.security.camera;
  ClipId clip = rules_.fixture_clips.watch;
  world_.for_players_near(camera.lens, sight.range, [&](PlayerRef, const Player& player) {
    if (sees(camera, facing_of(camera), player)) {
      clip = rules_.fixture_clips.track;
      headquarters_.note_hint(player.footing, Cue::camera);
    }
  });
  camera.animation.switch_to(clip, world_.now);
}

bool Security::is_near(const AlarmPoint& alarm, const Place& place, float radius) const {
  constexpr float kHandHeight = 1;
  const Vec3 offset = place.position - alarm.place.position;
  return glm::length(plan(offset)) < radius && std::abs(offset.y) <= rules_.height_limit &&
         world_.is_open(raised(place.position, kHandHeight),
                        raised(alarm.place.position, kHandHeight));
}

void Security::tend(AlarmPoint& alarm) {
  if (world_.now >= alarm.animation.start + rules_.security.alarm_rings_for) {
    alarm.animation.switch_to(rules_.fixture_clips.quiet, world_.now);
  }
  world_.for_players_near(alarm.place.position, alarm.trip_radius,
                          [&](PlayerRef, const Player& player) {
                            if (is_near(alarm, player.place, alarm.trip_radius)) {
                              sound(alarm);
                            }
                          });
}

void Security::use_alarm_near(const Place& place) {
  for (AlarmPoint& alarm : alarms_) {
    if (is_near(alarm, place, rules_.movement.use_reach)) {
      sound(alarm);
    }
  }
}

void Security::silence_alarms() {
  for (AlarmPoint& alarm : alarms_) {
    alarm.animation.switch_to(rules_.fixture_clips.quiet, world_.now);
  }
}

void Security::sound(AlarmPoint& alarm) {
  if (alarm.animation.switch_to(rules_.fixture_clips.ringing, world_.now)) {
    world_.emit(Cue::alarm, alarm.id);
    world_.noises.push_back({alarm.place, rules_.noise.alarm, {}, true});
    headquarters_.note_intrusion(alarm.place, Cue::alarm);
  }
}

}  // namespace ghould
