#include "client_stub/sample/window/lettering.h"

#include <utility>

namespace ghould::sample {
namespace {

// Narrower than the smallest window.
constexpr int kWrapPixels = 620;

Owned<TTF_Font> open_font(const std::string& file, int points) {
  auto font = own(TTF_OpenFont((GHOULD_FONT_DIR "/" + file).c_str(), points), TTF_CloseFont,
                  "load a font from fonts-dejavu-core");
  TTF_SetFontWrappedAlign(font.get(), TTF_WRAPPED_ALIGN_CENTER);
  return font;
}

}  // namespace

Lettering::Lettering(SDL_Renderer* renderer)
    : renderer_(renderer),
      fonts_{open_font("DejaVuSans.ttf", 13), open_font("DejaVuSerif-Bold.ttf", 16),
             open_font("DejaVuSerif-Bold.ttf", 54)} {}

void Lettering::begin_frame() {
  last_frame_ = std::exchange(this_frame_, {});
}

SDL_Texture* Lettering::texture(Font font, const std::string& text) {
  const std::pair key(font, text);
  this_frame_.insert(last_frame_.extract(key));
  if (const auto kept = this_frame_.find(key); kept != this_frame_.end()) {
    return kept->second.get();
  }
  TTF_Font* const face = fonts_[static_cast<std::size_t>(font)].get();
  // Centred text is padded to the width that it wraps at, so wrap only what needs it.
  int width = 0;
  TTF_SizeUTF8(face, text.c_str(), &width, nullptr);
  const Owned<SDL_Surface> surface(
      TTF_RenderUTF8_Blended_Wrapped(face, text.c_str(), to_sdl(Colour(1)),
                                     width > kWrapPixels ? kWrapPixels : 0),
      SDL_FreeSurface);
  Owned<SDL_Texture> made(SDL_CreateTextureFromSurface(renderer_, surface.get()),
                          SDL_DestroyTexture);
  return this_frame_.emplace(key, std::move(made)).first->second.get();
}

}  // namespace ghould::sample
