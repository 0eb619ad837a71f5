#include "client_stub/sample/window/hud.h"

#include <algorithm>

#include "client_stub/sample/view/fading.h"

namespace ghould::sample {
namespace {

constexpr float kNewsSeconds = 6;
constexpr float kFlashSeconds = 0.7F;
constexpr std::size_t kMostNews = 6;

// Tints the screen from its edges inwards.
void draw_vignette(Canvas& canvas, Colour colour) {
  const Vec2 size = canvas.size();
  const std::array<Vec2, 4> corners{{{0, 0}, {size.x, 0}, size, {0, size.y}}};
  for (std::size_t side = 0; side < corners.size(); ++side) {
    const Vec2 start = corners[side];
    const Vec2 end = corners[(side + 1) % corners.size()];
    canvas.fan(
        std::array<Canvas::Corner, 4>{{{start, colour},
                                       {end, colour},
                                       {glm::mix(end, size / 2.0F, 0.5F), faded(colour, 0)},
                                       {glm::mix(start, size / 2.0F, 0.5F), faded(colour, 0)}}});
  }
}

void draw_health(Canvas& canvas, const Figure& player) {
  constexpr Vec2 kBar{240, 10};
  const Vec2 at(kMargin, canvas.size().y - kMargin - kBar.y - 14);
  canvas.rectangle(at - 3.0F, kBar + 6.0F, faded(kParchment, 0.45F));
  canvas.rectangle(at - 2.0F, kBar + 4.0F, kBlack);
  canvas.rectangle(at, kBar * Vec2(player.health_share(), 1), kBlood);
  canvas.text(player.name, Font::body, at - Vec2(0, 8), {0, 1}, kParchment);
  canvas.text(std::to_string(player.state.health), Font::body, at + Vec2(kBar.x, -8), {1, 1},
              kParchment);
}

void draw_help(Canvas& canvas, const Help& help) {
  Vec2 at = canvas.size() * Vec2(0.5F, 1) - Vec2(0, 28);
  for (const char* line : help) {
    canvas.text(line, Font::small, at, {0.5F, 1}, faded(kParchment, 0.7F));
    at.y += 18;
  }
}

}  // namespace

void Hud::note(const client::Event& event, const Roster& roster) {
  const bool about_viewer = event.subject == session_.player;
  const auto report = [&](const std::string& what) {
    news_.push_back({roster.name(event.subject) + what});
  };
  alert_.note(event, roster);
  using enum client::Event::Kind;
  switch (event.kind) {
    case damage:
      hit_flash_ = event.other == session_.player ? 1 : hit_flash_;
      break;
    case death: {
      const std::string killer = event.other == kNoEntity ? "" : roster.name(event.other);
      const bool falls = in_rounds_ && roster.knows_player(event.subject);
      report(killer.empty() ? (falls ? " is down" : " died")
                            : (falls ? " was downed by " : " was killed by ") + killer);
      if (falls) {
        fallen_.insert(event.subject);
      }
      killer_ = about_viewer ? killer : killer_;
      break;
    }
    case spawn:
      if (fallen_.erase(event.subject) > 0) {
        report(" is back up");
      } else if (event.value == kPlayerType && !in_rounds_) {
        report(" spawned");
      }
      break;
    case leave:
      fallen_.erase(event.subject);
      // Monsters leave too, as a round resets the level.
      if (roster.knows_player(event.subject)) {
        report(" left");
      }
      break;
    case animation:
    case cue:
    case radio:
    case alert:
      break;
  }
}

void Hud::advance(float seconds) {
  alert_.advance(seconds);
  grow_older(news_, seconds, kNewsSeconds, kMostNews);
  hit_flash_ = std::max(0.0F, hit_flash_ - seconds / kFlashSeconds);
}

void Hud::draw(Canvas& canvas, std::span<const Figure> figures, std::string_view prompt) const {
  if (hit_flash_ > 0) {
    draw_vignette(canvas, faded(kBlood, 0.5F * hit_flash_));
  }
  if (const Figure* const viewer = find_figure(figures, session_.player)) {
    draw_health(canvas, *viewer);
    if (!viewer->is_alive() && !in_rounds_) {
      draw_banner(canvas, "You died",
                  (killer_.empty() ? "" : "Killed by " + killer_ + ". ") + "Waiting to respawn…");
    } else if (viewer->is_alive() && !prompt.empty()) {
      canvas.text(fmt::format("E  ·  {}", prompt), Font::body, canvas.size() * Vec2(0.5F, 0.66F),
                  {0.5F, 0}, kParchment);
    }
  }
  const std::string place =
      session_.level_name + (session_.match.empty() ? "" : "  ·  ") + session_.match;
  canvas.text(place, Font::body, Vec2(kMargin), {0, 0}, faded(kParchment, 0.8F));
  alert_.draw(canvas, Vec2(kMargin, kMargin + 36));
  draw_help(canvas, help_);
  draw_news(canvas);
}

void Hud::draw_news(Canvas& canvas) const {
  Vec2 at(canvas.size().x - kMargin, kMargin);
  for (const Note& item : news_) {
    canvas.text(item.words, Font::small, at, {1, 0},
                faded(kParchment, std::min(0.85F, kNewsSeconds - item.age)));
    at.y += 18;
  }
}

void draw_banner(Canvas& canvas, const std::string& headline, const std::string& detail,
                 Colour ink) {
  const Vec2 at = canvas.size() * Vec2(0.5F, 0.28F);
  canvas.stroke({0, at.y}, {canvas.size().x, at.y}, 60, faded(kBlack, 0.8F), 50);
  canvas.text(headline, Font::title, at + Vec2(0, 10), {0.5F, 1}, ink);
  canvas.text(detail, Font::body, at + Vec2(0, 20), {0.5F, 0}, kParchment);
}

void draw_notice(Canvas& canvas, const std::string& words) {
  constexpr Vec2 kPlate{280, 36};
  const Vec2 middle(canvas.size().x / 2, kMargin + kPlate.y / 2);
  canvas.rectangle(middle - kPlate / 2.0F, kPlate, faded(kBlood, 0.85F));
  canvas.text(words, Font::body, middle, {0.5F, 0.5F}, kParchment);
}

}  // namespace ghould::sample
