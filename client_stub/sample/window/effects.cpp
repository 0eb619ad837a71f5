#include "client_stub/sample/window/effects.h"

#include "client_stub/sample/view/fading.h"
#include "client_stub/sample/view/sight.h"

namespace ghould::sample {
namespace {

constexpr float kAttackSeconds = 0.28F;
constexpr float kRippleSeconds = 0.8F;
constexpr float kCalloutSeconds = 1.3F;
constexpr std::size_t kMostOfEach = 200;
constexpr Vec2 kMuzzle{0, 1.5F};
constexpr Colour kGunfire{1.0F, 0.90F, 0.55F, 1};

}  // namespace

void Effects::note(const client::Event& event) {
  if (event.kind == client::Event::Kind::cue) {
    note_cue(event);
  } else if (event.kind == client::Event::Kind::damage) {
    note_damage(event);
  }
}

void Effects::note_cue(const client::Event& event) {
  const std::string& cue = session_.catalog.cues.at(event.value);
  if (cue == "shot" || cue == "strike") {
    attacks_.push_back({cue == "shot", event.subject, event.tick});
  } else if (cue != "toss" && cue != "clatter") {  // the decoy itself shows these
    callouts_.push_back({cue + "!", event.subject});
  }
}

void Effects::note_damage(const client::Event& event) {
  callouts_.push_back({fmt::format("−{}", event.value), event.other});
  for (Attack& attack : attacks_) {
    if (attack.attacker == event.subject && attack.tick == event.tick) {
      attack.victim = event.other;
    }
  }
}

void Effects::note_shout(Vec2 source) {
  if (ripples_.empty() || ripples_.back().age > kRippleSeconds / 3) {
    ripples_.push_back({source});
  }
}

void Effects::advance(float seconds, std::span<const Figure> figures) {
  grow_older(attacks_, seconds, kAttackSeconds, kMostOfEach);
  grow_older(ripples_, seconds, kRippleSeconds, kMostOfEach);
  grow_older(callouts_, seconds, kCalloutSeconds, kMostOfEach);
  // A clatter names the thrower and no place, so the ripple goes where a decoy was last seen.
  for (const auto& [id, position] : std::exchange(decoys_, {})) {
    if (find_figure(figures, id) == nullptr) {
      ripples_.push_back({position});
    }
  }
  for (const Figure& figure : figures) {
    if (figure.type.name == "decoy") {
      decoys_[figure.state.id] = plan(figure.state.position);
    }
  }
}

Vec2 Effects::end_of_miss(const Figure& shooter, const DoorStates& doors) const {
  constexpr float kLongestTracer = 40;
  const Vec2 ahead = direction_from_yaw(shooter.state.facing);
  const float reach =
      shooter.floor ? ray_reach(*session_.nav, doors, *shooter.floor, ahead, kLongestTracer) : 0;
  return plan(shooter.state.position) + ahead * reach;
}

void Effects::draw(Canvas& canvas, const Camera& camera, std::span<const Figure> figures,
                   const DoorStates& doors) const {
  for (const Ripple& ripple : ripples_) {
    const float progress = ripple.age / kRippleSeconds;
    Pen(canvas, camera.to_screen(ripple.centre), {0, 1}, camera.pixels_per_metre(), false)
        .arc(0.3F + 2.5F * progress, kHalfTurn, 0.015F, faded(Colour(1), 0.7F * (1 - progress)));
  }
  for (const Attack& attack : attacks_) {
    const Figure* const attacker = find_figure(figures, attack.attacker);
    if (attacker == nullptr) {
      continue;
    }
    const float progress = attack.age / kAttackSeconds;
    const Pen pen(canvas, camera, *attacker);
    if (!attack.is_shot) {
      pen.arc(3, 0.5F + 0.55F * progress, 0.1F, faded(Colour(1), 1 - progress));
      continue;
    }
    pen.glow(kMuzzle, 1.5F, faded(kGunfire, 1 - progress));
    // A monster's shot is an entity, which is drawn as it flies.
    if (attacker->is_player() && !attacker->in_background) {
      const Figure* const victim = find_figure(figures, attack.victim);
      const Vec2 start = pen.pixel(kMuzzle);
      const Vec2 end = camera.to_screen(victim != nullptr ? plan(victim->state.position)
                                                          : end_of_miss(*attacker, doors));
      canvas.stroke(start, end, 0.8F, faded(kGunfire, 1 - progress), 2.5F);
      canvas.disc(end, 2, faded(kGunfire, 1 - progress), 10);
    }
  }
  draw_callouts(canvas, camera, figures);
}

void Effects::draw_callouts(Canvas& canvas, const Camera& camera,
                            std::span<const Figure> figures) const {
  constexpr float kLineHeight = 17;
  std::map<EntityId, float> free_from;  // newer words push the older ones down
  for (std::size_t count = callouts_.size(); count > 0; --count) {
    const Callout& callout = callouts_[count - 1];
    if (const Figure* const figure = find_figure(figures, callout.beside)) {
      const float progress = callout.age / kCalloutSeconds;
      const float drop = std::max(28 + 30 * progress, free_from[callout.beside]);
      free_from[callout.beside] = drop + kLineHeight;
      canvas.text(callout.words, Font::body,
                  camera.to_screen(plan(figure->state.position)) + Vec2(0, drop), {0.5F, 0},
                  {0.93F, 0.72F, 0.73F, 3 * (1 - progress)});
    }
  }
}

}  // namespace ghould::sample
