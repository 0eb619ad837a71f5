#include "protocol/snapshot/snapshot_reader.h"

#include <algorithm>
#include <functional>

#include "protocol/messages/flat_buffer.h"
#include "protocol/nav/detour_tiles.h"
#include "protocol/net/wrap.h"
#include "protocol/snapshot/corrections.h"
#include "wire/snapshot_generated.h"

namespace ghould::net {
namespace {

Track& append(Frame& frame, const Record& record) {
  expect(record.id != kNoEntity && record.is_in_range(), "an entity is out of range");
  expect(frame.tracks.size() < kMaxFrameEntities, "a snapshot holds too many entities");
  return frame.tracks.emplace_back(Track{record});
}

void read_changes(const wire::Snapshot& snapshot, const Frame& baseline, Frame& frame) {
  const int age = snapshot.header()->baseline_age();
  CorrectionReader corrections({snapshot.changes()->data(), snapshot.changes()->size()},
                               baseline.tracks.size());
  frame.header.own_place = corrections.read_place(baseline.predict_own_place(age));
  frame.follow_own_place(baseline, age);
  expect(glm::length(frame.header.own_place.position) <= 2 * kMaxCoordinate,
         "the player's place is out of range");
  for (const Track& earlier : baseline.tracks) {
    Record record{earlier.record.id, earlier.record.type, earlier.predict(age)};
    if (corrections.read_entity(record.fields)) {
      append(frame, record).follow(earlier, age);
    }
  }
  expect(corrections.at_end(), "a snapshot's changes go on too long");
}

void read_added(const flatbuffers::Vector<const wire::Entity*>& added, Frame& frame) {
  for (const wire::Entity* entity : added) {
    append(frame, {entity->id(),
                   entity->type(),
                   {entity->x(), entity->y(), entity->z(), entity->facing(), entity->health(),
                    entity->clip(), static_cast<std::int32_t>(entity->clip_start()),
                    entity->clip_speed()}});
  }
  const auto id = [](const Track& track) { return track.record.id; };
  std::ranges::sort(frame.tracks, {}, id);
  expect(std::ranges::adjacent_find(frame.tracks, {}, id) == frame.tracks.end(),
         "a snapshot holds an entity twice");
}

}  // namespace

const Frame* SnapshotReader::read(std::span<const std::uint8_t> bytes) {
  const auto& snapshot = verified_root<wire::Snapshot>(bytes);
  const wire::SnapshotHeader& header = *snapshot.header();
  const int ticks_on = lead(header.tick(), latest_);
  if (ticks_on <= 0) {
    return nullptr;
  }
  latest_ += ticks_on;
  const Tick baseline_tick = latest_ - header.baseline_age();
  const bool has_baseline = header.baseline_age() > 0;
  if (has_baseline) {
    history_.forget_before(baseline_tick);  // the server never goes back to an older one
  }
  Frame& frame = history_.add(latest_);
  frame.header.time = header.time();
  frame.header.last_input = header.last_input();
  frame.header.inputs_waiting = header.inputs_waiting();
  const Frame nothing;
  const Frame* baseline = has_baseline ? history_.find(wrapped(baseline_tick)) : &nothing;
  expect(baseline != nullptr, "a snapshot builds on one that was never acknowledged");
  read_changes(snapshot, *baseline, frame);
  if (snapshot.added() != nullptr) {
    read_added(*snapshot.added(), frame);
  }
  if (snapshot.removed() != nullptr) {
    frame.removed.assign(snapshot.removed()->begin(), snapshot.removed()->end());
  }
  return &frame;
}

}  // namespace ghould::net
