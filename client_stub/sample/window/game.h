#pragma once

#include "client_stub/sample/view/aim.h"
#include "client_stub/sample/window/controls.h"
#include "client_stub/sample/window/mode.h"
#include "client_stub/sample/window/scene.h"

namespace ghould::sample {

// A player's side of a match: the controls steer their body, and the camera follows it.
class Game : public Mode {
 public:
  // The connection has reached `playing`.
  explicit Game(client::Client& connection);

  void handle(const SDL_Event& event) override;
  client::Picture exchange() override;
  void show(const client::Picture& picture, float seconds, Vec2 screen_size) override;
  void draw(Canvas& canvas) override;

 private:
  Input next_input();
  Vec3 aim(const Input& input, Vec2 pointer) const;
  bool can_revive() const;
  std::string_view prompt() const;

  client::Client& connection_;
  const client::Session& session_;
  Scene scene_;
  Controls controls_;
  Place own_place_;  // predicted
  // Where they are drawn, which is where the server judges a shot against.
  std::vector<AimTarget> targets_;
};

}  // namespace ghould::sample
