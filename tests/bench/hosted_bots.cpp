#include "tests/bench/hosted_bots.h"

#include <spdlog/spdlog.h>

#include "tests/support/process.h"

namespace ghould {
namespace {

std::unique_ptr<Host> quiet_host(const std::shared_ptr<const Stage>& stage, int clients,
                                 HostSettings& settings, const net::Clock& clock) {
  spdlog::set_level(spdlog::level::warn);
  bots::allow_sockets(2 * clients);  // a baseline may need as many again
  settings.max_players = std::max(settings.max_players, clients);
  settings.max_handshakes = std::max(settings.max_handshakes, clients);
  return std::make_unique<Host>(Port(net::Address::loopback(), settings), Stages{stage}, settings,
                                Surroundings{clock});
}

}  // namespace

std::shared_ptr<const Stage> busy_manor() {
  Level level = load_level(source_path("navmeshes/manor.toml"));
  std::erase_if(level.markers,
                [](const Marker& marker) { return marker.kind == MarkerKind::monster; });
  for (const char* type : {"ghoul", "wanderer"}) {
    level.markers.push_back({.kind = MarkerKind::monster, .type = type, .count = 4});
  }
  return load_stage(std::move(level), kDefaultTickRate);
}

HostedBots::HostedBots(const std::shared_ptr<const Stage>& stage, int count, HostSettings settings,
                       std::optional<brain::Style> style)
    : count_(count),
      host_(quiet_host(stage, count, settings, clock_)),
      swarm_({.address = host_->address().text(),
              .bots = count,
              .seed = settings.seed,
              .style = style,
              .clock = clock_,
              .keys = settings.keys}) {
  // Wanderers take 3 s to wake.
  constexpr int kSettlingTicks = 3 * kDefaultTickRate;
  while (swarm_.count(client::Status::connecting) > 0) {
    tick();
  }
  for (int settled = 0; settled < kSettlingTicks; ++settled) {
    tick();
  }
  host_ticks = bot_ticks = {};
  intake_at_start_ = swarm_.report().intake;
}

void HostedBots::tick() {
  now_ += net::Duration(std::chrono::seconds(1)) / kDefaultTickRate;
  host_ticks.time([&] { host_->step(); });
  bot_ticks.time([&] { swarm_.update(); });
}

}  // namespace ghould
