#include "client_stub/sample/window/canvas.h"

#include <algorithm>
#include <numbers>

namespace ghould::sample {

void Canvas::begin_frame() {
  glm::ivec2 pixels{};
  SDL_GetRendererOutputSize(renderer_, &pixels.x, &pixels.y);
  size_ = pixels;
  lettering_.begin_frame();
  SDL_SetRenderDrawBlendMode(renderer_, SDL_BLENDMODE_BLEND);
  clear({0.035F, 0.035F, 0.05F, 1});
}

void Canvas::clear(Colour colour) {
  const SDL_Color bytes = to_sdl(colour);
  SDL_SetRenderDrawColor(renderer_, bytes.r, bytes.g, bytes.b, bytes.a);
  SDL_RenderClear(renderer_);
}

void Canvas::flush() {
  if (!indices_.empty()) {
    SDL_RenderGeometry(renderer_, nullptr, vertices_.data(), static_cast<int>(vertices_.size()),
                       indices_.data(), static_cast<int>(indices_.size()));
  }
  vertices_.clear();
  indices_.clear();
}

void Canvas::fan(std::span<const Corner> corners) {
  const auto first = static_cast<int>(vertices_.size());
  for (const Corner& corner : corners) {
    if (const int latest = add_vertex(corner.at, corner.colour); latest >= first + 2) {
      indices_.insert(indices_.end(), {first, latest - 1, latest});
    }
  }
}

void Canvas::rectangle(Vec2 top_left, Vec2 size, Colour colour) {
  fan(std::array<Corner, 4>{{{top_left, colour},
                             {top_left + Vec2(size.x, 0), colour},
                             {top_left + size, colour},
                             {top_left + Vec2(0, size.y), colour}}});
}

void Canvas::stroke(Vec2 start, Vec2 end, float radius, Colour colour, float feather) {
  const int steps = std::clamp(static_cast<int>(1.3F * std::sqrt(radius + feather)), 2, 16);
  const Vec2 along = start == end ? Vec2(1, 0) : glm::normalize(end - start);
  // Half a turn round each end. Each point of the outline is a solid vertex, then a clear one.
  const auto first = static_cast<int>(vertices_.size());
  for (const auto& [centre, tip] : {std::pair(start, -along), std::pair(end, along)}) {
    for (int step = 0; step <= steps; ++step) {
      const float share = static_cast<float>(step) / static_cast<float>(steps);
      const Vec2 outward = turned(tip, (share - 0.5F) * std::numbers::pi_v<float>);
      add_vertex(centre + outward * radius, colour);
      add_vertex(centre + outward * (radius + feather), faded(colour, 0));
    }
  }
  const auto past_last = static_cast<int>(vertices_.size());
  for (int solid = first, before = past_last - 2; solid < past_last; before = solid, solid += 2) {
    indices_.insert(indices_.end(), {first, before, solid,       //
                                     before, before + 1, solid,  //
                                     before + 1, solid + 1, solid});
  }
}

void Canvas::text(const std::string& words, Font font, Vec2 at, Vec2 anchor, Colour colour) {
  SDL_Texture* const texture = lettering_.texture(font, words);
  if (texture == nullptr) {
    return;
  }
  flush();
  glm::ivec2 extent{};
  SDL_QueryTexture(texture, nullptr, nullptr, &extent.x, &extent.y);
  const glm::ivec2 top_left = glm::round(at - anchor * Vec2(extent));
  const auto print = [&](glm::ivec2 offset, SDL_Color ink) {
    const SDL_Rect area{top_left.x + offset.x, top_left.y + offset.y, extent.x, extent.y};
    SDL_SetTextureColorMod(texture, ink.r, ink.g, ink.b);
    SDL_SetTextureAlphaMod(texture, ink.a);
    SDL_RenderCopy(renderer_, texture, nullptr, &area);
  };
  // A dark rim keeps the words legible on a lit floor.
  for (const glm::ivec2 offset : {glm::ivec2(-1, 0), {1, 0}, {0, -1}, {0, 1}, {1, 1}}) {
    print(offset, to_sdl(shaded(colour, 0)));
  }
  print({0, 0}, to_sdl(colour));
}

int Canvas::add_vertex(Vec2 at, Colour colour) {
  vertices_.push_back({.position = {at.x, at.y}, .color = to_sdl(colour)});
  return static_cast<int>(vertices_.size()) - 1;
}

}  // namespace ghould::sample
