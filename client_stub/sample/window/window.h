#pragma once

#include <chrono>

#include "client_stub/sample/window/sdl.h"

namespace ghould::sample {

// Starts SDL and opens the one window. Throws Error.
class Window {
 public:
  Window();

  SDL_Renderer* renderer() const { return renderer_.get(); }
  // Shows the frame, and waits until the display is ready for the next.
  void present();

 private:
  struct Libraries {
    Libraries();
    ~Libraries();
  };

  Libraries libraries_;
  Owned<SDL_Window> window_;
  Owned<SDL_Renderer> renderer_;
  std::chrono::steady_clock::time_point next_frame_;
};

}  // namespace ghould::sample
