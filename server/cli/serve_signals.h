#pragma once

#include "server/host/host.h"

namespace ghould {

// A bake cannot be interrupted, and until it is over there is nobody to tell and nothing to lose.
void exit_on_signals();

// While this lives, SIGTERM drains the host, and SIGINT or a second SIGTERM stops it. Afterwards
// they are ignored, since Agones answers a shutdown with SIGTERM.
class HostSignals {
 public:
  explicit HostSignals(Host& host);
  HostSignals(const HostSignals&) = delete;
  HostSignals& operator=(const HostSignals&) = delete;
  ~HostSignals();
};

}  // namespace ghould
