#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "protocol/nav/nav_mesh.h"
#include "protocol/snapshot/record.h"

namespace ghould::net {

constexpr std::size_t kMaxFrameEntities = 768;
constexpr Tick kMaxBaselineAge = 127;

// The bits of x, y and z, and the polygon. Nearby floats have nearby bits.
using PlaceBits = std::array<std::int32_t, 4>;

inline PlaceBits bits_of(const Place& place) {
  return std::bit_cast<PlaceBits>(place);
}

// What a snapshot says besides its entities.
struct FrameHeader {
  Tick tick = 0;
  std::uint16_t time = 0;
  std::uint16_t last_input = 0;
  Place own_place;
  std::uint8_t inputs_waiting = 0;

  bool operator==(const FrameHeader&) const = default;
};

// The content of one snapshot. An entity that is in neither list stays as the client last saw it,
// except for a projectile, which is gone.
struct Frame {
  // As for a Track.
  PlaceBits predict_own_place(int ticks) const;
  void follow_own_place(const Frame& earlier, int ticks);

  FrameHeader header;
  std::vector<Track> tracks;  // in order of id
  std::vector<EntityId> removed;
  std::array<std::int32_t, 3> own_velocity{};  // in the bits of x, y and z, for each tick
};

// The frames that may yet serve as a baseline. Once warm, it allocates nothing.
class FrameHistory {
 public:
  // An empty frame, to follow the others. Pointers to those do not outlast the call.
  Frame& add(Tick tick);
  const Frame* find(std::uint16_t wrapped_tick) const;
  void forget_before(Tick tick);
  std::span<const Frame> frames() const { return std::span(frames_).first(count_); }

 private:
  std::vector<Frame> frames_;  // oldest first, then spares that keep their capacity
  std::size_t count_ = 0;
};

}  // namespace ghould::net
