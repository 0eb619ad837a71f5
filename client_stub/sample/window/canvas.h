#pragma once

#include <span>
#include <string>
#include <vector>

#include "client_stub/sample/window/lettering.h"

namespace ghould::sample {

// Shapes and text, in pixels. Shapes are sent to the renderer in batches.
class Canvas {
 public:
  struct Corner {
    Vec2 at{};
    Colour colour{};
  };

  explicit Canvas(SDL_Renderer* renderer) : renderer_(renderer), lettering_(renderer) {}

  SDL_Renderer* renderer() const { return renderer_; }
  Vec2 size() const { return size_; }

  void begin_frame();
  void clear(Colour colour);
  // Draws the batch. Call it before using the renderer directly.
  void flush();

  // Triangles that all share the first corner, which fills any convex shape.
  void fan(std::span<const Corner> corners);
  void rectangle(Vec2 top_left, Vec2 size, Colour colour);
  // A line with round ends, solid out to `radius`, that fades away over a further `feather`.
  void stroke(Vec2 start, Vec2 end, float radius, Colour colour, float feather = 1);
  void disc(Vec2 centre, float radius, Colour colour, float feather = 1) {
    stroke(centre, centre, radius, colour, feather);
  }
  // `anchor` is the point of the text that goes `at`: (0, 0) is top left, (1, 1) bottom right.
  void text(const std::string& words, Font font, Vec2 at, Vec2 anchor, Colour colour);

 private:
  int add_vertex(Vec2 at, Colour colour);

  SDL_Renderer* renderer_;
  Lettering lettering_;
  Vec2 size_{};
  std::vector<SDL_Vertex> vertices_;
  std::vector<int> indices_;
};

// `direction` turned by `radians`, clockwise on the screen.
inline Vec2 turned(Vec2 direction, float radians) {
  return direction * std::cos(radians) + Vec2(-direction.y, direction.x) * std::sin(radians);
}

}  // namespace ghould::sample
