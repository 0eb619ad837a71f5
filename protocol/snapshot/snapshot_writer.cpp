#include "protocol/snapshot/snapshot_writer.h"

#include <algorithm>

#include "protocol/net/wrap.h"

namespace ghould::net {
namespace {

std::span<const Track> tracks_of(const Frame* baseline) {
  return baseline != nullptr ? baseline->tracks : std::span<const Track>();
}

int age_of(const Frame* baseline, Tick tick) {
  return baseline != nullptr ? static_cast<int>(tick - baseline->header.tick) : 0;
}

bool continues(const Record& record, const Track& earlier) {
  return record.id == earlier.record.id && record.type == earlier.record.type;
}

}  // namespace

std::span<const std::uint8_t> SnapshotWriter::write(Frame& frame, const Frame* baseline) {
  const FrameHeader& header = frame.header;
  const int age = age_of(baseline, header.tick);
  added_.clear();
  const Frame nothing;
  const Frame& before = baseline != nullptr ? *baseline : nothing;
  corrections_.start(before.tracks.size());
  corrections_.write_place(before.predict_own_place(age), header.own_place);
  frame.follow_own_place(before, age);
  auto track = frame.tracks.begin();
  for (const Track& earlier : before.tracks) {
    for (; track != frame.tracks.end() && track->record.id < earlier.record.id; ++track) {
      add(*track);
    }
    if (track != frame.tracks.end() && continues(track->record, earlier)) {
      corrections_.write_entity(earlier.predict(age), track->record.fields);
      (track++)->follow(earlier, age);
    } else {
      corrections_.omit_entity();
    }
  }
  for (; track != frame.tracks.end(); ++track) {
    add(*track);
  }

  builder_.Clear();
  // A buffer is built from its end, so the padding after these bytes comes last, and is not sent.
  const auto corrections = corrections_.bytes();
  const auto changes = builder_.CreateVector(corrections.data(), corrections.size());
  const std::size_t padding =
      builder_.GetSize() - sizeof(flatbuffers::uoffset_t) - corrections.size();
  const auto removed = frame.removed.empty() ? 0 : builder_.CreateVector(frame.removed);
  const auto added = added_.empty() ? 0 : builder_.CreateVectorOfStructs(added_);
  const wire::SnapshotHeader packed(wrapped(header.tick), header.time, header.last_input,
                                    static_cast<std::uint8_t>(age), header.inputs_waiting);
  builder_.Finish(wire::CreateSnapshot(builder_, &packed, changes, added, removed));
  return {builder_.GetBufferPointer(), builder_.GetSize() - padding};
}

std::size_t SnapshotWriter::overhead(const Frame& frame, const Frame* baseline) {
  // The root offset, the vtable, the table and three vector lengths.
  constexpr std::size_t kFlatBufferBytes = 4 + 12 + 24 + 12;
  return kFlatBufferBytes + kMaxPlaceBytes + change_code_bytes(tracks_of(baseline).size()) +
         frame.removed.size() * sizeof(EntityId);
}

std::size_t SnapshotWriter::cost(const Record& record, Tick tick, const Frame* baseline) {
  const auto tracks = tracks_of(baseline);
  const auto earlier = std::ranges::lower_bound(tracks, record.id, {},
                                                [](const Track& track) { return track.record.id; });
  if (earlier == tracks.end() || !continues(record, *earlier)) {
    return sizeof(wire::Entity);
  }
  corrections_.start(1);
  corrections_.write_entity(earlier->predict(age_of(baseline, tick)), record.fields);
  return corrections_.bytes().size() - change_code_bytes(1);
}

void SnapshotWriter::add(Track& track) {
  track.velocity = {};
  const Record::Fields& fields = track.record.fields;
  const auto short_field = [&](Record::Field field) {
    return static_cast<std::uint16_t>(fields[field]);
  };
  added_.emplace_back(track.record.id, fields[Record::x], fields[Record::y], fields[Record::z],
                      static_cast<Tick>(fields[Record::clip_start]), track.record.type,
                      short_field(Record::health), short_field(Record::clip),
                      short_field(Record::clip_speed),
                      static_cast<std::uint8_t>(fields[Record::facing]));
}

}  // namespace ghould::net
