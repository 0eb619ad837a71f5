#include "client_stub/sample/window/round_panel.h"

#include "client_stub/sample/view/round_words.h"
#include "client_stub/sample/window/hud.h"
#include "client_stub/sample/window/pen.h"

namespace ghould::sample {
namespace {

using brain::Round;

constexpr Colour kDistress{1.0F, 0.35F, 0.30F, 1};

bool is_down(const EntityState& entity) {
  return entity.type == kPlayerType && entity.health == 0;
}

class RoundPainter {
 public:
  RoundPainter(Canvas& canvas, const Camera& camera, const client::Client& connection,
               const Round& round)
      : canvas_(canvas), camera_(camera), connection_(connection), round_(round) {}

  void draw_objective() const {
    const std::string words =
        objective_words(round_, connection_.tick(), session_.movement.tick_rate);
    const Vec2 at(canvas_.size().x / 2, kMargin + 54);
    canvas_.stroke(at - Vec2(130, 0), at + Vec2(130, 0), 12, faded(kBlack, 0.7F), 14);
    canvas_.text(words, Font::body, at, {0.5F, 0.5F}, kParchment);
  }

  void draw_team() const {
    constexpr int kMostListed = 8;
    Vec2 at(canvas_.size() - Vec2(kMargin, kMargin + 48));
    for (int listed = 0; const EntityState& entity : connection_.entities()) {
      const bool is_out = round_.escaped.contains(entity.id);
      if ((is_out || is_down(entity)) && listed++ < kMostListed) {
        const char* plight = is_out                ? "has escaped"
                             : progress_of(entity) ? "is being revived"
                                                   : "is down";
        canvas_.text(fmt::format("{} {}", connection_.name_of(entity.id), plight), Font::body, at,
                     {1, 1}, is_out ? kExitLight : kDistress);
        at.y -= 26;
      }
    }
  }

  void draw_fallen(const Figure& figure) const {
    const Vec2 at = camera_.to_screen(plan(figure.state.position)) + Vec2(0, 36);
    if (const auto progress = progress_of(figure.state)) {
      constexpr Vec2 kBar{90, 8};
      canvas_.rectangle(at - kBar / 2.0F - 2.0F, kBar + 4.0F, kBlack);
      canvas_.rectangle(at - kBar / 2.0F, kBar * Vec2(*progress, 1), kExitLight);
    } else if (!figure.is_viewer) {
      draw_tag(figure.name + " is down", at, kDistress);
    }
  }

  void draw_pointers(const EntityState& own) const {
    const auto is_goal = [&](const EntityState& entity) {
      return session_.catalog.types.at(entity.type).name == round_.goal();
    };
    if (const EntityState* goal = nearest(own, is_goal)) {
      point_at(goal->position - own.position, round_.goal(),
               look_of(session_.catalog.types.at(goal->type)).colour, 0.36F);
    }
    if (const EntityState* fallen = nearest(own, is_down)) {
      point_at(fallen->position - own.position, connection_.name_of(fallen->id), kDistress, 0.24F);
    }
  }

  void draw_own_fate(const EntityState& own) const {
    if (round_.escaped.contains(own.id)) {
      draw_banner(canvas_, "You have escaped", "Waiting for the others", kExitLight);
    } else if (own.health == 0) {
      draw_banner(canvas_, "You are down",
                  progress_of(own) ? "A teammate is reviving you" : "A teammate can revive you");
    } else {
      draw_pointers(own);
    }
  }

 private:
  std::optional<float> progress_of(const EntityState& fallen) const {
    return revival_progress(round_, fallen.id, connection_.tick(), session_.movement.tick_rate);
  }

  // On a dark plate, which keeps it legible over a lit floor.
  void draw_tag(const std::string& words, Vec2 at, Colour ink) const {
    const Vec2 half(3.2F * static_cast<float>(words.size()), 0);
    canvas_.stroke(at - half, at + half, 8, faded(kBlack, 0.8F), 5);
    canvas_.text(words, Font::small, at, {0.5F, 0.5F}, ink);
  }

  // Those on the viewer's storey come first.
  template <typename Wanted>
  const EntityState* nearest(const EntityState& own, Wanted wanted) const {
    const auto remoteness = [&](const EntityState& entity) {
      return length_squared((entity.position - own.position) * Vec3(1, 6, 1));
    };
    const EntityState* best = nullptr;
    for (const EntityState& entity : connection_.entities()) {
      if (wanted(entity) && (best == nullptr || remoteness(entity) < remoteness(*best))) {
        best = &entity;
      }
    }
    return best;
  }

  // `orbit` is a share of the window's height. What is in view on this storey needs no pointer.
  void point_at(Vec3 offset, std::string_view name, Colour colour, float orbit) const {
    constexpr float kInView = 0.47F;
    const float pixels = glm::length(plan(offset)) * camera_.pixels_per_metre();
    const float radius = orbit * canvas_.size().y;
    if (pixels < kInView * canvas_.size().y && std::abs(offset.y) < 1) {
      return;
    }
    const Vec2 way = direction_from_yaw(yaw_from_direction(plan(offset)));
    const Vec2 tip = canvas_.size() / 2.0F + way * std::min(radius, pixels);
    const Pen pen(canvas_, tip, way, 14, false);
    for (const float side : {-0.7F, 0.7F}) {
      pen.line({side, -1}, {0, 0}, 0.18F, colour);
    }
    draw_tag(fmt::format("{}  ·  {}", name, bearing_words(offset)),
             tip + Vec2(0, way.y > 0 ? -32 : 32), colour);
  }

  Canvas& canvas_;
  const Camera& camera_;
  const client::Client& connection_;
  const client::Session& session_ = connection_.session();
  const Round& round_;
};

}  // namespace

void draw_round(Canvas& canvas, const Camera& camera, const client::Client& connection,
                const Round& round, std::span<const Figure> figures) {
  const RoundPainter painter(canvas, camera, connection, round);
  painter.draw_objective();
  painter.draw_team();
  if (round.phase == Round::Phase::over) {
    const auto [headline, detail] = verdict_on(round);
    draw_banner(canvas, headline, detail,
                round.outcome == Round::Outcome::escaped ? kExitLight : kBlood);
  } else if (round.phase == Round::Phase::playing) {
    for (const Figure& figure : figures) {
      if (is_down(figure.state) && !figure.in_background) {
        painter.draw_fallen(figure);
      }
    }
    if (const Figure* viewer = find_figure(figures, connection.session().player)) {
      painter.draw_own_fate(viewer->state);
    }
  }
}

}  // namespace ghould::sample
