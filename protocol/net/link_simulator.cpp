#include "protocol/net/link_simulator.h"

#include <algorithm>
#include <utility>

#include "protocol/error.h"

namespace ghould::net {

LinkSimulator::LinkSimulator(Address server, const BadLink& link)
    : link_(link),
      socket_(Address{server.is_loopback() ? server.host : 0}),
      up_{server, Random(link.seed, 0)},
      down_{{}, Random(link.seed, 1)} {
  const auto within = [](float value, float most) { return value >= 0 && value <= most; };
  if (!within(link.rtt_ms, BadLink::kMostDelayMs) ||
      !within(link.jitter_ms, BadLink::kMostDelayMs) || !within(link.loss_percent, 100) ||
      !within(link.duplicate_percent, 100)) {
    throw Error("a bad link's times must be from 0 to {} ms, and its shares from 0 to 100%",
                BadLink::kMostDelayMs);
  }
  if (server.host == 0) {
    up_.to = Address::loopback(server.port);  // which is where the answers will come from
  }
}

Address LinkSimulator::address() const {
  const Address own = socket_.address();
  return own.is_loopback() ? own : Address::loopback(own.port);
}

void LinkSimulator::pass_on(Time now, const std::function<void(const Datagram&)>& overhear) {
  constexpr int kMostAtOnce = 4096;
  // What has waited out a slow frame is all taken at once, though the server may have sent it
  // further apart than the jitter could make up.
  const std::chrono::duration<float, std::milli> waited = now - std::exchange(passed_, now);
  const bool keeps_order = waited.count() > link_.jitter_ms;
  down_.in_order_after = now;
  Address from;
  for (int taken = 0; taken < kMostAtOnce; ++taken) {
    const Datagram bytes = socket_.receive(from);
    if (bytes.empty()) {
      break;
    }
    if (from == up_.to) {
      carry(down_, bytes, now, keeps_order);
      if (overhear) {
        overhear(bytes);
      }
    } else if (from.is_loopback()) {
      down_.to = from;
      carry(up_, bytes, now, false);
    }
  }
  for (; !held_.empty() && held_.begin()->first <= now; held_.erase(held_.begin())) {
    socket_.send(held_.begin()->second.to, held_.begin()->second.bytes);
  }
}

void LinkSimulator::carry(Way& way, const Datagram& bytes, Time now, bool keeps_order) {
  constexpr std::size_t kMostHeld = 8192;
  const auto happens = [&](float percent) { return way.random.fraction() * 100 < percent; };
  if (happens(link_.loss_percent) || (link_.mtu > 0 && bytes.size() > link_.mtu) ||
      held_.size() >= kMostHeld) {
    return;
  }
  for (int copies = happens(link_.duplicate_percent) ? 2 : 1; copies > 0; --copies) {
    const std::chrono::duration<float, std::milli> delay(link_.rtt_ms / 2 +
                                                         link_.jitter_ms * way.random.fraction());
    Time due = now + std::chrono::duration_cast<Duration>(delay);
    if (keeps_order) {
      due = way.in_order_after = std::max(due, way.in_order_after);
    }
    held_.emplace(due, Held{way.to, bytes});
  }
}

}  // namespace ghould::net
