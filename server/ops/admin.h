#pragma once

#include <chrono>

#include "protocol/net/address.h"
#include "server/host/vitals.h"
#include "server/ops/http_reply.h"

namespace ghould {

constexpr std::chrono::seconds kLongestStall{5};

// Whether the loop has stopped turning. A server that is still baking has no loop to stall.
bool is_stalled(const Vitals& vitals, net::Time now);

// /healthz, /readyz and /metrics. `board` must outlive the result.
Pages admin_pages(const VitalsBoard& board);

// Asks a server's admin port for /healthz. Throws Error, with the cause, unless it is healthy.
void check_health(net::Address admin);

}  // namespace ghould
