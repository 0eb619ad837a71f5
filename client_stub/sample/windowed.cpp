#include <memory>

#include "client_stub/sample/lap_timer.h"
#include "client_stub/sample/play.h"
#include "client_stub/sample/window/game.h"
#include "client_stub/sample/window/network_overlay.h"
#include "client_stub/sample/window/spectator.h"
#include "client_stub/sample/window/window.h"
#include "client_stub/support/interrupt.h"
#include "protocol/error.h"

namespace ghould::sample {
namespace {

// Returns false when the user asks to quit.
bool handle_window_events(Mode* mode, NetworkOverlay& overlay) {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    if (event.type == SDL_QUIT ||
        (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE)) {
      return false;
    }
    overlay.handle(event);
    if (mode != nullptr) {
      mode->handle(event);
    }
  }
  return !client::interrupted();
}

std::unique_ptr<Mode> make_mode(client::Client& connection, const client::Options& options) {
  if (options.spectate) {
    return std::make_unique<Spectator>(connection);
  }
  return std::make_unique<Game>(connection);
}

void draw_status(Canvas& canvas, const client::Client& connection, const std::string& address,
                 bool has_joined) {
  switch (connection.status()) {
    case client::Status::connecting:
      return draw_banner(canvas, "ghould", "Connecting to " + address + "…");
    case client::Status::reconnecting:
      return draw_banner(canvas, "Connection lost", "Reconnecting to " + address + "…");
    case client::Status::ended:
      return draw_banner(canvas, has_joined ? "Disconnected" : "Could not join",
                         connection.end_reason());
    case client::Status::playing:
      if (const auto seconds = connection.closing_in()) {
        draw_notice(canvas, fmt::format("Server closing in {:.0f} s", std::ceil(*seconds)));
      }
      return;
  }
}

}  // namespace

void play_in_window(const PlayOptions& options) {
  client::Client connection(options.client);
  Window window;
  Canvas canvas(window.renderer());
  NetworkOverlay overlay(options.overlay);
  std::unique_ptr<Mode> mode;  // from the end of the join
  LapTimer timer;
  double played = 0;
  // The reason for an ended connection stays up to be read, unless nobody may be there to close it.
  const auto time_is_up = [&] {
    return played >= options.seconds ||
           (connection.status() == client::Status::ended && std::isfinite(options.seconds));
  };
  while (handle_window_events(mode.get(), overlay) && !time_is_up()) {
    const client::Picture picture = mode ? mode->exchange() : connection.update(Input{});
    const float seconds = timer.lap();
    canvas.begin_frame();
    if (connection.status() == client::Status::playing) {
      if (!mode) {
        mode = make_mode(connection, options.client);
      }
      mode->show(picture, seconds, canvas.size());
    }
    if (mode) {
      played += seconds;
      mode->draw(canvas);
      overlay.advance(seconds, connection);
      overlay.draw(canvas);
    }
    draw_status(canvas, connection, options.client.address, mode != nullptr);
    canvas.flush();
    window.present();
  }
  if (connection.status() == client::Status::ended) {
    throw Error("{}", connection.end_reason());
  }
}

}  // namespace ghould::sample
