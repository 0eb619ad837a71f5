#include "client_stub/sample/window/game.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "client_stub/sample/window/figure_painter.h"
#include "client_stub/sample/window/floor_painter.h"

namespace ghould::sample {
namespace {

constexpr Colour kOwnCoat{0.25F, 0.52F, 0.80F, 1};
constexpr Colour kOtherCoat{0.33F, 0.62F, 0.42F, 1};
constexpr std::array<Colour, 6> kMonsterGlows{{{1.0F, 0.45F, 0.05F, 1},
                                               {0.70F, 0.25F, 1.0F, 1},
                                               {0.10F, 0.85F, 0.90F, 1},
                                               {1.0F, 0.10F, 0.08F, 1},
                                               {0.55F, 0.90F, 0.20F, 1},
                                               {1.0F, 0.25F, 0.60F, 1}}};
// A light or a label can reach the screen from this far beyond its edge.
constexpr float kFigureMargin = 15;

// It comes from the name, so that a type looks the same whichever others a server has.
Colour glow_of(const Catalog::Type& type) {
  return kMonsterGlows[std::accumulate(type.name.begin(), type.name.end(), 0U) %
                       kMonsterGlows.size()];
}

float clip_phase(const Catalog::Clip& clip, float seconds) {
  const float plays = clip.length > 0 ? seconds / clip.length : 1;
  return clip.loops ? glm::fract(plays) : std::min(1.0F, plays);
}

}  // namespace

Game::Game(client::Client& connection)
    : connection_(connection),
      session_(connection.session()),
      floors_(*session_.nav),
      controls_(*session_.nav, session_.movement),
      pacer_(session_.movement.tick_rate),
      timeline_(session_.movement.tick_rate),
      hud_(session_),
      own_before_(connection.predicted_place()),
      own_after_(own_before_) {}

void Game::handle(const SDL_Event& event) {
  if (event.type == SDL_MOUSEWHEEL) {
    camera_.zoom(event.wheel.preciseY);
  } else if (event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_LEFT) {
    const Vec2 point = camera_.to_plan({event.button.x, event.button.y});
    controls_.walk_to(own_after_, floors_.pick(point));
  }
}

void Game::update(std::span<const client::Event> events, client::Seconds elapsed,
                  Vec2 screen_size) {
  const auto seconds = static_cast<float>(elapsed.count());
  roster_.update(connection_, events);
  hud_.advance(seconds);
  for (const client::Event& event : events) {
    hud_.note(event, roster_);
    if (event.kind == client::Event::Kind::spawn && event.subject == session_.player) {
      controls_.stop_walking();
    }
  }
  timeline_.record(connection_.tick(), connection_.entities());
  timeline_.advance(seconds);

  glm::ivec2 mouse{};
  SDL_GetMouseState(&mouse.x, &mouse.y);
  pointer_ = mouse;
  camera_.set_screen(screen_size);
  for (int due = pacer_.advance(elapsed); due > 0; --due) {
    connection_.send_input(
        controls_.next_input(connection_.predicted_place(), camera_.to_plan(pointer_)));
    own_before_ = std::exchange(own_after_, connection_.predicted_place());
  }
  floors_.look_from(own_after_);
  camera_.follow(own_position(), seconds);
}

void Game::draw(Canvas& canvas) {
  const std::vector<Figure> figures = visible_figures();
  draw_floors(canvas, camera_, floors_);
  lighting_.apply(canvas, camera_, *session_.nav, figures);
  if (const auto goal = controls_.destination()) {
    canvas.disc(camera_.to_screen(plan(*goal)), 2, glm::mix(kOwnCoat, Colour(1), 0.5F), 7);
  }
  draw_figures(canvas, camera_, figures);
  hud_.draw(canvas, camera_, figures);
}

Vec3 Game::own_position() const {
  return between_ticks(own_before_.position, own_after_.position, pacer_.phase());
}

std::vector<Figure> Game::visible_figures() const {
  // Bodies lie under the living, and no monster hides a player.
  std::vector<Pose> poses = timeline_.poses();
  std::ranges::stable_sort(poses, {}, [](const Pose& pose) {
    return std::pair(pose.state.health > 0, pose.state.type == kPlayerType);
  });
  std::vector<Figure> figures;
  for (auto [state, clip_seconds] : poses) {
    const bool is_viewer = state.id == session_.player;
    if (is_viewer && state.health > 0) {
      state.position = own_position();
      state.facing = yaw_from_direction(camera_.to_plan(pointer_) - plan(state.position));
    }
    if (!camera_.view(kFigureMargin).contains(plan(state.position))) {
      continue;
    }
    const std::optional<Place> floor = session_.nav->locate(state.position);
    const Layer layer = floor ? floors_.layer(floor->polygon) : Layer::hidden;
    if (layer == Layer::hidden) {
      continue;
    }
    const Catalog::Type& type = session_.catalog.types.at(state.type);
    const Colour coat = is_viewer ? kOwnCoat : kOtherCoat;
    const Catalog::Clip& clip = session_.catalog.clips.at(state.animation.clip);
    figures.push_back({.state = state,
                       .floor = *floor,
                       .type = type,
                       .clip = clip,
                       .clip_phase = clip_phase(clip, clip_seconds),
                       .name = connection_.name_of(state.id),
                       .colour = state.type == kPlayerType ? coat : glow_of(type),
                       .is_viewer = is_viewer,
                       .in_background = layer == Layer::background});
  }
  return figures;
}

}  // namespace ghould::sample
