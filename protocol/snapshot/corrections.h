#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "protocol/snapshot/frame.h"

// The bytes of a snapshot's `changes`: how the truth differs from what the baseline predicts.
namespace ghould::net {

// The two bits that each of the baseline's entities gets.
enum class Change : std::uint8_t {
  none,     // the prediction is right
  nudge,    // one byte corrects the position
  fields,   // a byte of flags, then a difference for each flagged field
  omitted,  // the entity is not in this snapshot
};

constexpr std::size_t kMaxPlaceBytes = 21;

class CorrectionWriter {
 public:
  // Starts again, for a baseline of this many entities.
  void start(std::size_t entity_count);
  void write_place(const PlaceBits& expected, const Place& actual);
  // One of these two for each of the baseline's entities, in order.
  void write_entity(const Record::Fields& expected, const Record::Fields& actual);
  void omit_entity() { mark(Change::omitted); }

  std::span<const std::uint8_t> bytes() const { return bytes_; }

 private:
  void mark(Change change);
  void write_differences(std::span<const std::int32_t> expected,
                         std::span<const std::int32_t> actual);

  std::vector<std::uint8_t> bytes_;
  std::size_t marked_ = 0;
};

// Each call throws Error if the bytes are malformed.
class CorrectionReader {
 public:
  CorrectionReader(std::span<const std::uint8_t> bytes, std::size_t entity_count);

  Place read_place(PlaceBits expected);
  // Corrects `fields`, or returns false for an entity that is omitted.
  bool read_entity(Record::Fields& fields);
  bool at_end() const { return next_ == bytes_.size(); }

 private:
  std::uint8_t read_byte();
  std::uint32_t read_varint();
  void add_differences(std::span<std::int32_t> values);

  std::span<const std::uint8_t> bytes_;
  std::size_t next_ = 0;
  std::size_t entities_read_ = 0;
};

// The bytes that the entities' Change codes take.
constexpr std::size_t change_code_bytes(std::size_t entity_count) {
  return (entity_count + 3) / 4;
}

}  // namespace ghould::net
