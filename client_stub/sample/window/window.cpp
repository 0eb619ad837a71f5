#include "client_stub/sample/window/window.h"

#include <algorithm>
#include <thread>

#include <SDL_ttf.h>

namespace ghould::sample {

Window::Libraries::Libraries() {
  // With no display SDL would go on to its "offscreen" driver, and play where nobody can see.
  SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,wayland");
  if (SDL_Init(SDL_INIT_VIDEO) != 0 || TTF_Init() != 0) {
    throw Error("cannot open a window ({}); --headless needs no display", SDL_GetError());
  }
}

Window::Libraries::~Libraries() {
  TTF_Quit();
  SDL_Quit();
}

Window::Window()
    : window_(own(SDL_CreateWindow("ghould", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1280,
                                   720, SDL_WINDOW_RESIZABLE),
                  SDL_DestroyWindow, "open a window")),
      renderer_(own(SDL_CreateRenderer(window_.get(), -1,
                                       SDL_RENDERER_PRESENTVSYNC | SDL_RENDERER_TARGETTEXTURE),
                    SDL_DestroyRenderer, "draw in the window")) {
  SDL_SetWindowMinimumSize(window_.get(), 640, 360);
}

void Window::present() {
  SDL_RenderPresent(renderer_.get());
  // Vertical sync does not hold back a minimised window, or one on a virtual display.
  SDL_DisplayMode mode{};
  SDL_GetWindowDisplayMode(window_.get(), &mode);
  std::this_thread::sleep_until(next_frame_);
  // A little short of the display's period, so as not to make a synchronised frame late.
  next_frame_ = std::chrono::steady_clock::now() +
                std::chrono::microseconds(900'000 / std::max(60, mode.refresh_rate));
}

}  // namespace ghould::sample
