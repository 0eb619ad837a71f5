#pragma once

#include <array>
#include <cstdint>

#include "protocol/entity.h"

namespace ghould::net {

// An EntityState rounded to what a snapshot carries. snapshot.fbs gives the units.
struct Record {
  enum Field : std::uint8_t { x, y, z, facing, health, clip, clip_start, clip_speed };
  using Fields = std::array<std::int32_t, 8>;

  static constexpr float kStepsPerMetre = 100;

  static Record of(const EntityState& state);

  EntityState state() const;
  // Whether of() could have made it.
  bool is_in_range() const;
  bool operator==(const Record& other) const {
    return id == other.id && type == other.type && are_same(fields, other.fields);
  }
  // Several times faster than the call to memcmp that == makes.
  static bool are_same(const Fields& one, const Fields& other) {
    std::int32_t differing = 0;
    for (std::size_t field = 0; field < one.size(); ++field) {
      differing |= one[field] ^ other[field];
    }
    return differing == 0;
  }

  EntityId id = kNoEntity;
  TypeId type = kPlayerType;
  Fields fields{};
};

// A record, and the velocity that both ends have worked out for it.
struct Track {
  // Where it will be in `ticks`, if it goes on as it is.
  Record::Fields predict(int ticks) const;
  // Takes the velocity from how far it has come in the `ticks` since `earlier`.
  void follow(const Track& earlier, int ticks);

  Record record;
  std::array<std::int32_t, 3> velocity{};  // sixteenths of a centimetre a tick
};

}  // namespace ghould::net
