#pragma once

#include <optional>

#include "client_stub/sample/view/storeys.h"
#include "client_stub/sample/window/mode.h"
#include "client_stub/sample/window/scene.h"

namespace ghould::sample {

// Someone who only watches, through a camera that is free or follows a character.
class Spectator : public Mode {
 public:
  // The connection has reached `playing`.
  explicit Spectator(client::Client& connection);

  void handle(const SDL_Event& event) override;
  client::Picture exchange() override { return connection_.update(Input{}); }
  void show(const client::Picture& picture, float seconds, Vec2 screen_size) override;
  void draw(Canvas& canvas) override;

 private:
  void handle_key(const SDL_Keysym& key);
  void pan(Vec2 pixels);
  void change_storey(Climb climb);

  client::Client& connection_;
  const NavMesh& mesh_;
  Scene scene_;
  Place viewpoint_;  // on the storey that is shown
  EntityId followed_ = kNoEntity;
  std::optional<Turn> turn_ = Turn::next;  // asked for, and waiting for a picture to choose from
};

}  // namespace ghould::sample
