#include "client_stub/sample/window/game.h"

#include "client_stub/sample/view/use_prompt.h"

namespace ghould::sample {
namespace {

constexpr Help kPlayerHelp{
    "click shoot  ·  F strike  ·  E use  ·  G toss a decoy  ·  V shout  ·  N network",
    "WASD move  ·  Shift sprint  ·  Ctrl crouch  ·  right click walk  ·  wheel zoom  ·  Esc quit"};

// The server does not say these, so they are its defaults.
constexpr float kTossSpeed = 12;
constexpr float kEyeShare = 0.95F;
constexpr float kCrouchedHeight = 1;

}  // namespace

Game::Game(client::Client& connection)
    : connection_(connection),
      session_(connection.session()),
      scene_(connection, kPlayerHelp),
      controls_(*session_.nav, session_.movement),
      own_place_(connection.predicted_place()) {}

void Game::handle(const SDL_Event& event) {
  controls_.handle(event);
  if (event.type == SDL_MOUSEWHEEL) {
    scene_.camera().zoom(event.wheel.preciseY);
  } else if (event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_RIGHT) {
    const Vec2 point = scene_.camera().to_plan({event.button.x, event.button.y});
    controls_.walk_to(own_place_, scene_.floors().pick(point));
  }
}

client::Picture Game::exchange() {
  // A route is steered tick by tick, so as not to overshoot its corners.
  if (controls_.destination()) {
    return connection_.update([&](const client::Picture&) {
      own_place_ = connection_.predicted_place();
      return next_input();
    });
  }
  return connection_.update(next_input());
}

void Game::show(const client::Picture& picture, float seconds, Vec2 screen_size) {
  own_place_ = connection_.predicted_place();
  for (const client::Event& event : picture.events) {
    if (event.kind == client::Event::Kind::spawn && event.subject == session_.player) {
      controls_.stop_walking();
    }
  }
  scene_.camera().set_screen(screen_size);
  if (const EntityState* const own = find_entity(picture, session_.player)) {
    scene_.camera().follow(own->position, seconds);
  }
  scene_.show(picture, own_place_, seconds);

  targets_.clear();
  for (const client::Drawn& drawn : picture.entities) {
    const EntityState& entity = drawn.state;
    const Catalog::Type& type = session_.catalog.types.at(entity.type);
    if (is_character(type) && type.role != Role::player && entity.health > 0) {
      targets_.push_back({raised(entity.position, type.height * 0.75F), type.radius,
                          scene_.floors().layer_at(entity.position) == Layer::hidden});
    }
  }
}

void Game::draw(Canvas& canvas) {
  scene_.draw(canvas, prompt());
  if (const auto goal = controls_.destination()) {
    canvas.disc(scene_.camera().to_screen(plan(*goal)), 2, glm::mix(kOwnCoat, Colour(1), 0.5F), 7);
  }
}

Input Game::next_input() {
  glm::ivec2 mouse{};
  SDL_GetMouseState(&mouse.x, &mouse.y);
  Input input = controls_.next_input(own_place_, connection_.doors());
  input.aim_along(aim(input, scene_.camera().to_plan(mouse)));
  if (SDL_GetKeyboardState(nullptr)[SDL_SCANCODE_E] != 0 && can_revive()) {
    input.press(Button::use);
  }
  if (input.voice > 0) {
    scene_.note_shout(plan(own_place_.position));
  }
  return input;
}

Vec3 Game::aim(const Input& input, Vec2 pointer) const {
  const float height =
      input.gait == Gait::crouch ? kCrouchedHeight : session_.catalog.types.at(kPlayerType).height;
  const Vec3 eye = raised(own_place_.position, height * kEyeShare);
  if (input.holds(Button::toss) && !input.holds(Button::shoot)) {
    return toss_aim(eye, at_height(pointer, scene_.floors().pick(pointer).position.y), kTossSpeed);
  }
  return shot_aim(eye, pointer, targets_);
}

// At the start of a link, the same key takes the player into that.
bool Game::can_revive() const {
  const brain::Round* round = scene_.round();
  return round != nullptr && round->phase == brain::Round::Phase::playing &&
         !round->escaped.contains(session_.player) &&
         session_.nav->passage_near(own_place_) == nullptr &&
         std::ranges::any_of(scene_.figures(), [&](const Figure& figure) {
           return figure.is_player() && !figure.is_alive() && !figure.is_viewer &&
                  glm::distance(figure.state.position, own_place_.position) <= round->revive_reach;
         });
}

std::string_view Game::prompt() const {
  if (can_revive()) {
    return "hold to revive";
  }
  std::vector<Vec3> alarms;
  for (const Figure& figure : scene_.figures()) {
    if (figure.type.name == "pickup" && figure.opacity == 1 &&
        is_at_hand(*session_.nav, session_.movement, own_place_, figure.state.position)) {
      return "pick it up";
    }
    if (figure.type.role == Role::alarm && figure.clip.name == "quiet" && figure.floor) {
      alarms.push_back(figure.floor->position);
    }
  }
  return use_prompt(*session_.nav, session_.movement, connection_.doors(), own_place_, alarms);
}

}  // namespace ghould::sample
