#include "ghould/server.h"

#include <atomic>
#include <exception>
#include <thread>

#include "server/cli/serve_setup.h"
#include "server/cli/service.h"

namespace ghould::game {
namespace {

ServeOptions serve_options_of(const ServerOptions& given) {
  ServeOptions options;
  options.levels.assign(given.levels.begin(), given.levels.end());
  options.mode = given.mode;
  options.monsters = given.monsters;
  options.bind = given.bind;
  options.port = given.port;
  options.open = given.open;
  options.key_file = given.key_file;
  options.server_id = given.server_id;
  options.players_per_match = given.players_per_match;
  options.max_players = given.max_players.value_or(options.max_players);
  options.allow_spectators = given.allow_spectators;
  options.record = given.record;
  options.seed = given.seed;
  options.tick_rate = given.tick_rate;
  options.threads = given.threads;
  options.drain_seconds = given.drain_seconds;
  options.check();
  return options;
}

Service service_for(const ServeOptions& options) {
  const net::Address address = game_address(options);
  const HostSettings settings = host_settings(options);
  return {options, Port(address, settings), settings};
}

}  // namespace

struct [[gnu::visibility("hidden")]] Server::Insides {
  explicit Insides(const ServerOptions& options)
      : listener([log = options.log](auto... parts) {
          if (log) {
            log({parts...});
          }
        }),
        service(service_for(serve_options_of(options))),
        address(service.host().address()),
        thread([this] { run(); }) {}

  void run() {
    try {
      service.host().run();
    } catch (const std::exception& error) {
      log_event(LogLevel::error, "failed", error.what());
    }
    is_running = false;
  }

  LogListener listener;
  Service service;
  net::Address address;
  std::atomic<bool> is_running = true;
  std::jthread thread;
};

Server::Server(const ServerOptions& options) : insides_(std::make_unique<Insides>(options)) {}

Server::~Server() {
  insides_->service.host().stop();
}

int Server::port() const {
  return insides_->address.port;
}

std::string Server::address() const {
  return reachable(insides_->address).text();
}

bool Server::is_running() const {
  return insides_->is_running;
}

void Server::drain() {
  insides_->service.host().drain();
}

}  // namespace ghould::game
