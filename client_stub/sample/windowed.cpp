#include <optional>

#include "client_stub/sample/play.h"
#include "client_stub/sample/window/game.h"
#include "client_stub/sample/window/window.h"
#include "client_stub/support/interrupt.h"
#include "protocol/error.h"

namespace ghould::sample {
namespace {

// Returns false when the user asks to quit.
bool handle_window_events(std::optional<Game>& game) {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    if (event.type == SDL_QUIT ||
        (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE)) {
      return false;
    }
    if (game) {
      game->handle(event);
    }
  }
  return !client::interrupted();
}

}  // namespace

void play_in_window(const PlayOptions& options) {
  client::Client connection(options.client);
  Window window;
  Canvas canvas(window.renderer());
  std::optional<Game> game;
  client::LapTimer timer;
  double played = 0;
  // The reason for an ended connection stays up to be read, unless nobody may be there to close it.
  const auto time_is_up = [&] {
    return played >= options.seconds ||
           (connection.status() == client::Status::ended && std::isfinite(options.seconds));
  };
  while (handle_window_events(game) && !time_is_up()) {
    const std::span<const client::Event> events = connection.poll();
    const client::Seconds elapsed = timer.lap();
    canvas.begin_frame();
    if (connection.status() == client::Status::playing) {
      if (!game) {
        game.emplace(connection);
      }
      game->update(events, elapsed, canvas.size());
      played += elapsed.count();
    }
    if (game) {
      game->draw(canvas);
    }
    if (connection.status() == client::Status::connecting) {
      draw_banner(canvas, "ghould", "Connecting to " + options.client.address + "…");
    } else if (connection.status() == client::Status::ended) {
      draw_banner(canvas, game ? "Disconnected" : "Could not join", connection.end_reason());
    }
    canvas.flush();
    window.present();
  }
  if (connection.status() == client::Status::ended) {
    throw Error("{}", connection.end_reason());
  }
}

}  // namespace ghould::sample
