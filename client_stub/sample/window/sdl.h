#pragma once

#include <memory>

#include <SDL.h>
#include <glm/vec4.hpp>

#include "protocol/error.h"
#include "protocol/geometry.h"

namespace ghould::sample {

template <typename Resource>
using Owned = std::unique_ptr<Resource, void (*)(Resource*)>;

// Takes what an SDL function made, or throws Error with SDL's reason why it could not.
template <typename Resource>
Owned<Resource> own(Resource* made, void (*destroy)(Resource*), const char* what) {
  if (made == nullptr) {
    throw Error("cannot {}: {}", what, SDL_GetError());
  }
  return {made, destroy};
}

// Red, green, blue and opacity, from 0 to 1.
using Colour = glm::vec4;

constexpr Colour kBlack{0, 0, 0, 1};
constexpr Colour kParchment{0.90F, 0.86F, 0.76F, 1};

inline Colour faded(Colour colour, float opacity) {
  return colour * Colour(1, 1, 1, opacity);
}

inline Colour shaded(Colour colour, float brightness) {
  return colour * Colour(brightness, brightness, brightness, 1);
}

inline SDL_Color to_sdl(Colour colour) {
  const glm::vec<4, Uint8> bytes(glm::clamp(colour, 0.0F, 1.0F) * 255.0F);
  return {bytes.r, bytes.g, bytes.b, bytes.a};
}

}  // namespace ghould::sample
