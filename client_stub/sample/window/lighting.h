#pragma once

#include <span>

#include "client_stub/sample/view/camera.h"
#include "client_stub/sample/window/canvas.h"
#include "client_stub/sample/window/figure.h"

namespace ghould::sample {

// Darkens what has been drawn to moonlight, except where lanterns shine and monsters glow.
// It is only for looks: what a monster sees is the server's business.
class Lighting {
 public:
  void apply(Canvas& canvas, const Camera& camera, const NavMesh& mesh, const DoorStates& doors,
             std::span<const Figure> figures);

 private:
  Owned<SDL_Texture> light_map_{nullptr, SDL_DestroyTexture};
  glm::ivec2 map_size_{};
};

}  // namespace ghould::sample
