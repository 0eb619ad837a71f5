#include "server/replication/client_view.h"

#include <algorithm>
#include <utility>

#include "server/world/prefetch.h"

namespace ghould {

void ClientView::acknowledge(std::uint16_t wrapped_tick) {
  apply_acknowledgement();
  unapplied_ = wrapped_tick;
}

void ClientView::apply_acknowledgement() {
  const auto tick = std::exchange(unapplied_, std::nullopt);
  if (const net::Frame* frame = tick ? history_.find(*tick) : nullptr) {
    acknowledged_ = tick;
    ledger_.confirm(*frame);
    history_.forget_before(frame->header.tick);
  }
}

// The frame that is about to be acknowledged is the oldest but one. The next is written over the
// oldest.
void ClientView::prefetch() const {
  prefetch_elements(ledger_.entries());
  const auto frames = history_.frames();
  prefetch_elements(frames);
  for (const net::Frame& frame : frames.first(std::min<std::size_t>(frames.size(), 2))) {
    prefetch_elements(frame.tracks);
  }
}

std::span<const std::uint8_t> ClientView::snapshot(const net::FrameHeader& header,
                                                   std::span<const Scene::Item> items,
                                                   std::size_t max_bytes,
                                                   SnapshotWorkspace& workspace) {
  apply_acknowledgement();
  net::Frame& frame = history_.add(header.tick);
  frame.header = header;
  const net::Frame* baseline = acknowledged_ ? history_.find(*acknowledged_) : nullptr;
  if (baseline == nullptr) {
    acknowledged_.reset();  // or a later tick would wrap round to it
  }
  ledger_.update(items, header.tick);
  ledger_.list_removals(frame, max_bytes / 4 / sizeof(EntityId));

  const auto entries = ledger_.entries();
  std::vector<std::uint32_t>& wanted = workspace.wanted;
  wanted.clear();
  for (std::uint32_t index = 0; index < items.size(); ++index) {
    const bool stays_known = entries[index].is_confirmed && entries[index].is_remembered;
    if (!stays_known || !items[index].is_at_rest()) {
      wanted.push_back(index);
    }
  }
  if (wanted.size() <= net::kMaxFrameEntities) {
    for (const std::uint32_t index : wanted) {
      frame.tracks.push_back({items[index].record});
    }
    if (const auto bytes = workspace.writer.write(frame, baseline); bytes.size() <= max_bytes) {
      for (const std::uint32_t index : wanted) {
        entries[index].note_sent(header.tick, items[index].role);
      }
      return bytes;
    }
  }
  workspace.selector.fill(frame, {items, entries, wanted, near_reach_, baseline, max_bytes},
                          workspace.writer);
  return workspace.writer.write(frame, baseline);
}

}  // namespace ghould
