#pragma once

#include <CLI/CLI.hpp>

#include "protocol/command_line.h"
#include "protocol/net/endpoint.h"

namespace ghould::client {

inline void add_link_options(CLI::App& app, net::BadLink& link) {
  const auto add = [&](const char* name, const char* unit, int most, float& value,
                       const char* meaning) {
    app.add_option(name, value, meaning)->type_name(unit)->check(number_from(0, most));
  };
  add("--rtt", "MS", net::BadLink::kMostDelayMs, link.rtt_ms, "Imitate this much more round trip");
  add("--jitter", "MS", net::BadLink::kMostDelayMs, link.jitter_ms,
      "Delay each datagram by up to this much more, each way");
  add("--loss", "PERCENT", 100, link.loss_percent, "Lose this share of datagrams, each way");
  add("--duplicate", "PERCENT", 100, link.duplicate_percent,
      "Deliver this share of datagrams twice, each way");
  app.add_option("--mtu", link.mtu, "Imitate a link that carries no longer datagram")
      ->type_name("BYTES")
      ->transform(whole_number(net::kMinDatagram, 65'535));
}

}  // namespace ghould::client
