#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "protocol/messages/server_messages.h"
#include "server/world/event.h"

namespace ghould {

// The reliable messages that tell clients of one tick. Usually there are none.
std::vector<std::vector<std::uint8_t>> encode_news(Tick tick, std::vector<net::PlayerName> joiners,
                                                   std::span<const Event> events);

}  // namespace ghould
