#pragma once

#include "protocol/messages/server_messages.h"
#include "server/sim/match.h"
#include "server/world/router.h"

namespace ghould {

// Tells spectators what monsters and cameras are up to. It changes nothing in the match.
class InsightReader {
 public:
  explicit InsightReader(const Match& match);

  // Where there are too many for one message, those nearest to `focus`.
  net::Insight read(Vec3 focus, bool with_routes = true);

 private:
  net::Thought thought_of(AgentId agent, bool with_route);

  const Match& match_;
  Router router_;
};

}  // namespace ghould
