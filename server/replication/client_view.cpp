#include "server/replication/client_view.h"

#include <algorithm>

namespace ghould {

void ClientView::acknowledge(std::uint16_t wrapped_tick) {
  if (const net::Frame* frame = history_.find(wrapped_tick)) {
    acknowledged_ = wrapped_tick;
    ledger_.confirm_removals(*frame);
    history_.forget_before(frame->header.tick);
  }
}

std::span<const std::uint8_t> ClientView::snapshot(const net::FrameHeader& header,
                                                   std::span<const net::Record> relevant,
                                                   std::size_t max_bytes,
                                                   SnapshotWorkspace& workspace) {
  net::Frame& frame = history_.add(header.tick);
  frame.header = header;
  const net::Frame* baseline = acknowledged_ ? history_.find(*acknowledged_) : nullptr;
  if (baseline == nullptr) {
    acknowledged_.reset();  // or a later tick would wrap round to it
  }
  ledger_.update(relevant, header.tick);
  ledger_.list_removals(frame, max_bytes / 4 / sizeof(EntityId));

  if (relevant.size() <= net::kMaxFrameEntities) {
    for (const net::Record& record : relevant) {
      frame.tracks.push_back({record});
    }
    if (const auto bytes = workspace.writer.write(frame, baseline); bytes.size() <= max_bytes) {
      std::ranges::fill(ledger_.last_sent(), header.tick);
      return bytes;
    }
  }
  workspace.selector.fill(frame, {relevant, ledger_.last_sent(), near_reach_, baseline, max_bytes},
                          workspace.writer);
  return workspace.writer.write(frame, baseline);
}

}  // namespace ghould
