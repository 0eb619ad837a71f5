#include "client_stub/sample/play.h"
#include "client_stub/support/connect_option.h"
#include "client_stub/support/interrupt.h"
#include "client_stub/support/link_options.h"
#include "client_stub/support/seconds_option.h"
#include "protocol/command_line.h"
#include "protocol/name_option.h"

int main(int argc, char** argv) {
  using namespace ghould;
  sample::PlayOptions options;
  bool headless = false;
  return run_program("ghoul-client", argc, argv, [&](CLI::App& app) {
    app.description("Plays on a ghould server, in a view from above.");
    client::add_connect_option(app, options.client.address);
    app.add_option("--name", options.client.name, "What other players see")->capture_default_str();
    app.add_option("--match", options.client.match, "A room code, to play with those who share it")
        ->check(name_check(net::is_name_or_empty));
    app.add_option("--level", options.client.level, "One of the server's, if you start the match")
        ->check(name_check(net::is_name_or_empty));
    app.add_option("--token", options.client.token, "For a server with a key. It overrides --name")
        ->envname("GHOULD_TOKEN");
    app.add_flag("--spectate", options.client.spectate,
                 "Watch, and see what the monsters think. The server needs --allow-spectators");
    CLI::Option* const overlay =
        app.add_flag("--overlay", options.overlay, "Start with the network overlay shown");
    app.add_flag("--headless", headless, "Open no window: stand still and print events as JSON")
        ->excludes(overlay);
    client::add_seconds_option(app, options.seconds);
    client::add_link_options(app, options.client.link);
    app.callback([&] {
      client::catch_interrupts();
      (headless ? sample::play_headless : sample::play_in_window)(options);
    });
  });
}
