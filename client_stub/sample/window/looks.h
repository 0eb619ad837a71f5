#pragma once

#include "client_stub/sample/window/sdl.h"
#include "protocol/entity.h"

namespace ghould::sample {

class Pen;
struct Figure;

// How one type of entity is drawn.
struct Look {
  void (*draw)(const Pen&, const Figure&) = nullptr;
  Colour colour{};
  float size = 0;  // metres for one unit of the pen; larger than life, to be easy to read
  float glow = 0;  // how far it lights the floor, in metres
};

constexpr Colour kOwnCoat{0.25F, 0.52F, 0.80F, 1};
constexpr Colour kExitLight{0.35F, 0.95F, 0.60F, 1};

// By its name if that is a bundled one, and otherwise by its role. Doors are part of the level's
// drawing, and have no look.
Look look_of(const Catalog::Type& type);

}  // namespace ghould::sample
