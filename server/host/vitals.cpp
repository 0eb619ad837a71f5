#include "server/host/vitals.h"

#include "protocol/net/farewell.h"

namespace ghould {

Vitals Vitals::at_start() {
  Vitals vitals;
  for (const char* phase : {"receive", "admit", "simulate", "replicate", "send"}) {
    vitals.phase_seconds[phase] = {kTickSeconds};
  }
  for (std::size_t reason = 0; reason < net::kReasonCount; ++reason) {
    vitals.refusals[name_of(static_cast<net::Reason>(reason))] = 0;
  }
  vitals.disconnects = vitals.refusals;
  vitals.matches_ended = {
      {"empty", 0}, {"mode", 0}, {"exception", 0}, {"budget", 0}, {"shutdown", 0}};
  return vitals;
}

}  // namespace ghould
