#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "protocol/entity.h"

namespace ghould {

// How one thing about each entity, such as its pose, changed through a match. It keeps one value
// for each stride of ticks in which there was a change, and stays within its budget by doubling
// the stride. A track's first key keeps its own tick.
class Channel {
 public:
  static constexpr std::size_t kMostTracks = 20'000;

  using Values = std::vector<std::int32_t>;  // none while there is nothing to show
  struct Key {
    bool operator==(const Key&) const = default;

    Tick tick = 0;
    Values values;
  };
  using Track = std::vector<Key>;
  // In order of id.
  using Sample = std::vector<std::pair<EntityId, Values>>;

  // `budget` is a count of numbers.
  Channel(Tick stride, std::size_t budget)
      : first_stride_(stride), stride_(stride), budget_(budget) {}

  bool is_due(Tick now) const { return now % stride_ == 0; }
  void set(Tick now, EntityId id, Values values);
  // Those who were in the last sample and are not in this one get no values.
  void set_all(Tick now, Sample sample);

  const std::map<EntityId, Track>& tracks() const { return tracks_; }
  Tick stride() const { return stride_; }
  bool is_thinned() const { return stride_ > first_stride_; }
  bool has_left_some_out() const { return has_left_some_out_; }

 private:
  void append(Track& track, Key key);
  void thin();

  Tick first_stride_;
  Tick stride_;
  std::size_t budget_;
  std::size_t size_ = 0;
  bool has_left_some_out_ = false;
  std::map<EntityId, Track> tracks_;
  std::vector<EntityId> sampled_;
};

}  // namespace ghould
