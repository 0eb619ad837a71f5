#include "server/page/channel.h"

#include <utility>

namespace ghould {
namespace {

// Its tick and its length count too.
std::size_t numbers_in(const Channel::Key& key) {
  return key.values.size() + 2;
}

}  // namespace

void Channel::set(Tick now, EntityId id, Values values) {
  if (tracks_.size() == kMostTracks && !tracks_.contains(id)) {
    has_left_some_out_ = true;
    return;
  }
  append(tracks_[id], {now, std::move(values)});
  // Once a stride spans the match so far, a longer one would save nothing.
  if (size_ > budget_ && stride_ < now) {
    thin();
  }
}

void Channel::set_all(Tick now, Sample sample) {
  for (const EntityId id : std::exchange(sampled_, {})) {
    if (!std::ranges::binary_search(sample, id, {}, &Sample::value_type::first)) {
      set(now, id, {});
    }
  }
  for (auto& [id, values] : sample) {
    sampled_.push_back(id);
    set(now, id, std::move(values));
  }
}

void Channel::append(Track& track, Key key) {
  if (!track.empty()) {
    key.tick = (key.tick + stride_ - 1) / stride_ * stride_;
    if (track.size() > 1 && track.back().tick == key.tick) {
      size_ -= numbers_in(track.back());
      track.pop_back();
    }
  }
  if (track.empty() || track.back().values != key.values) {
    size_ += numbers_in(key);
    track.push_back(std::move(key));
  }
}

void Channel::thin() {
  stride_ *= 2;
  size_ = 0;
  for (auto& [id, track] : tracks_) {
    for (Key& key : std::exchange(track, {})) {
      append(track, std::move(key));
    }
  }
}

}  // namespace ghould
