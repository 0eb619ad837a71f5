#include "client_stub/sample/window/game.h"

#include <algorithm>
#include <utility>

#include "client_stub/sample/view/aim.h"
#include "client_stub/sample/view/use_prompt.h"
#include "client_stub/sample/window/figure_painter.h"
#include "client_stub/sample/window/floor_painter.h"

namespace ghould::sample {
namespace {

// A light or a label can reach the screen from this far beyond its edge.
constexpr float kFigureMargin = 15;

// The server does not say these, so they are its defaults.
constexpr float kTossSpeed = 12;
constexpr float kEyeShare = 0.95F;
constexpr float kCrouchedHeight = 1;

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
      openings_(floors_, connection.doors()),
      effects_(session_),
      hud_(connection),
      own_before_(connection.predicted_place()),
      own_after_(own_before_) {}

void Game::handle(const SDL_Event& event) {
  controls_.handle(event);
  if (event.type == SDL_MOUSEWHEEL) {
    camera_.zoom(event.wheel.preciseY);
  } else if (event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_RIGHT) {
    const Vec2 point = camera_.to_plan({event.button.x, event.button.y});
    controls_.walk_to(own_after_, floors_.pick(point));
  }
}

void Game::update(std::span<const client::Event> events, client::Seconds elapsed,
                  Vec2 screen_size) {
  const auto seconds = static_cast<float>(elapsed.count());
  roster_.update(connection_, events);
  hud_.advance(seconds);
  effects_.advance(seconds, figures_);
  openings_.advance(seconds, connection_.doors());
  for (const client::Event& event : events) {
    hud_.note(event, roster_);
    effects_.note(event);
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
    send_input();
  }
  floors_.look_from(own_after_);
  camera_.follow(own_position(), seconds);
  figures_ = visible_figures();
}

void Game::draw(Canvas& canvas) {
  draw_floors(canvas, camera_, floors_);
  lighting_.apply(canvas, camera_, *session_.nav, connection_.doors(), figures_);
  openings_.draw(canvas, camera_);
  if (const auto goal = controls_.destination()) {
    canvas.disc(camera_.to_screen(plan(*goal)), 2, glm::mix(kOwnCoat, Colour(1), 0.5F), 7);
  }
  draw_figures(canvas, camera_, figures_);
  effects_.draw(canvas, camera_, figures_, connection_.doors());
  hud_.draw(canvas, figures_, prompt());
}

void Game::send_input() {
  Input input = controls_.next_input(connection_.predicted_place(), camera_.to_plan(pointer_),
                                     connection_.doors());
  input.pitch = pitch_for(input);
  connection_.send_input(input);
  own_before_ = std::exchange(own_after_, connection_.predicted_place());
  if (input.voice > 0) {
    effects_.note_shout(plan(own_after_.position));
  }
}

std::int16_t Game::pitch_for(const Input& input) const {
  const std::vector<Catalog::Type>& types = session_.catalog.types;
  const float height = input.gait == Gait::crouch ? kCrouchedHeight : types.at(kPlayerType).height;
  const Vec3 eye = raised(own_after_.position, height * kEyeShare);
  const Vec2 pointer = camera_.to_plan(pointer_);
  if (!input.holds(Button::shoot)) {
    return input.holds(Button::toss)
               ? toss_pitch(eye, at_height(pointer, floors_.pick(pointer).position.y), kTossSpeed)
               : std::int16_t{0};
  }
  std::vector<AimTarget> targets;
  for (const EntityState& entity : connection_.entities()) {
    const Catalog::Type& type = types.at(entity.type);
    if (is_character(type) && type.role != Role::player && entity.health > 0) {
      targets.push_back({raised(entity.position, type.height * 0.75F), type.radius,
                         floors_.layer_at(entity.position) == Layer::hidden});
    }
  }
  return shot_pitch(eye, pointer, targets);
}

std::string_view Game::prompt() const {
  std::vector<Vec3> alarms;
  for (const Figure& figure : figures_) {
    if (figure.type.role == Role::alarm && figure.clip.name == "quiet" && figure.floor) {
      alarms.push_back(figure.floor->position);
    }
  }
  return use_prompt(*session_.nav, session_.movement, connection_.doors(), own_after_, alarms);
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
    const Catalog::Type& type = session_.catalog.types.at(state.type);
    if (type.role == Role::door || !camera_.view(kFigureMargin).contains(plan(state.position))) {
      continue;
    }
    const Layer layer = is_viewer ? Layer::foreground : floors_.layer_at(state.position);
    if (layer == Layer::hidden) {
      continue;
    }
    Look look = look_of(type);
    look.colour = is_viewer ? kOwnCoat : look.colour;
    const Catalog::Clip& clip = session_.catalog.clips.at(state.animation.clip);
    figures.push_back({.state = state,
                       .floor = session_.nav->locate(state.position),
                       .type = type,
                       .clip = clip,
                       .clip_phase = clip_phase(clip, clip_seconds),
                       .name = connection_.name_of(state.id),
                       .look = look,
                       .is_viewer = is_viewer,
                       .in_background = layer == Layer::background});
  }
  return figures;
}

}  // namespace ghould::sample
