#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>

#include <SDL_ttf.h>

#include "client_stub/sample/window/sdl.h"

namespace ghould::sample {

enum class Font : std::uint8_t { small, body, title };

// Turns text into white textures, and keeps each for as long as every frame uses it.
class Lettering {
 public:
  explicit Lettering(SDL_Renderer* renderer);

  void begin_frame();
  // Null for text that takes no room.
  SDL_Texture* texture(Font font, const std::string& text);

 private:
  using Textures = std::map<std::pair<Font, std::string>, Owned<SDL_Texture>>;

  SDL_Renderer* renderer_;
  std::array<Owned<TTF_Font>, 3> fonts_;
  Textures this_frame_;
  Textures last_frame_;
};

}  // namespace ghould::sample
