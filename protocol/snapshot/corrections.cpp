#include "protocol/snapshot/corrections.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <optional>

#include "protocol/messages/flat_buffer.h"

namespace ghould::net {
namespace {

// A nudge is three digits, for x, y and z, of 9, 3 and 9 values. Rounding to centimetres alone puts
// a steady walker one or two out.
constexpr std::array<int, 3> kNudgeReach{4, 1, 4};
constexpr unsigned kMoreFollows = 0x80;

std::optional<std::uint8_t> nudge_between(const Record::Fields& expected,
                                          const Record::Fields& actual) {
  for (std::size_t field = kNudgeReach.size(); field < actual.size(); ++field) {
    if (expected[field] != actual[field]) {
      return std::nullopt;
    }
  }
  int nudge = 0;
  for (std::size_t axis = kNudgeReach.size(); axis-- > 0;) {
    const int offset = actual[axis] - expected[axis];
    if (std::abs(offset) > kNudgeReach[axis]) {
      return std::nullopt;
    }
    nudge = nudge * (2 * kNudgeReach[axis] + 1) + offset + kNudgeReach[axis];
  }
  return static_cast<std::uint8_t>(nudge);
}

// 0, -1, 1, -2 become 0, 1, 2, 3, so that a small difference is a small number.
std::uint32_t zigzag(std::uint32_t difference) {
  return difference << 1U ^ (0U - (difference >> 31U));
}

std::uint32_t unzigzag(std::uint32_t number) {
  return number >> 1U ^ (0U - (number & 1U));
}

std::size_t code_shift(std::size_t entity) {
  return entity % 4 * 2;
}

}  // namespace

void CorrectionWriter::start(std::size_t entity_count) {
  bytes_.assign(change_code_bytes(entity_count), 0);
  marked_ = 0;
}

void CorrectionWriter::write_place(const PlaceBits& expected, const Place& actual) {
  write_differences(expected, bits_of(actual));
}

void CorrectionWriter::write_entity(const Record::Fields& expected, const Record::Fields& actual) {
  if (Record::are_same(expected, actual)) {
    mark(Change::none);
  } else if (const auto nudge = nudge_between(expected, actual)) {
    mark(Change::nudge);
    bytes_.push_back(*nudge);
  } else {
    mark(Change::fields);
    write_differences(expected, actual);
  }
}

void CorrectionWriter::mark(Change change) {
  bytes_[marked_ / 4] |= static_cast<std::uint8_t>(static_cast<int>(change) << code_shift(marked_));
  ++marked_;
}

void CorrectionWriter::write_differences(std::span<const std::int32_t> expected,
                                         std::span<const std::int32_t> actual) {
  const std::size_t flags = bytes_.size();
  bytes_.push_back(0);
  for (std::size_t field = 0; field < actual.size(); ++field) {
    std::uint32_t number = zigzag(static_cast<std::uint32_t>(actual[field]) -
                                  static_cast<std::uint32_t>(expected[field]));
    if (number == 0) {
      continue;
    }
    bytes_[flags] |= static_cast<std::uint8_t>(1U << field);
    for (; number >= kMoreFollows; number >>= 7U) {
      bytes_.push_back(static_cast<std::uint8_t>(number | kMoreFollows));
    }
    bytes_.push_back(static_cast<std::uint8_t>(number));
  }
}

CorrectionReader::CorrectionReader(std::span<const std::uint8_t> bytes, std::size_t entity_count)
    : bytes_(bytes), next_(change_code_bytes(entity_count)) {
  expect(next_ <= bytes_.size(), "a snapshot's changes end too soon");
}

Place CorrectionReader::read_place(PlaceBits expected) {
  add_differences(expected);
  return std::bit_cast<Place>(expected);
}

bool CorrectionReader::read_entity(Record::Fields& fields) {
  const auto change =
      static_cast<Change>(bytes_[entities_read_ / 4] >> code_shift(entities_read_) & 3);
  ++entities_read_;
  if (change == Change::nudge) {
    int nudge = read_byte();
    for (std::size_t axis = 0; axis < kNudgeReach.size(); ++axis) {
      const int base = 2 * kNudgeReach[axis] + 1;
      fields[axis] += nudge % base - kNudgeReach[axis];
      nudge /= base;
    }
    expect(nudge == 0, "a nudge is out of range");
  } else if (change == Change::fields) {
    add_differences(fields);
  }
  return change != Change::omitted;
}

std::uint8_t CorrectionReader::read_byte() {
  expect(!at_end(), "a snapshot's changes end too soon");
  return bytes_[next_++];
}

std::uint32_t CorrectionReader::read_varint() {
  std::uint32_t number = 0;
  for (unsigned shift = 0;; shift += 7) {
    expect(shift < 32, "a difference is too long");
    const std::uint32_t byte = read_byte();
    number |= (byte & ~kMoreFollows) << shift;
    if (byte < kMoreFollows) {
      return number;
    }
  }
}

void CorrectionReader::add_differences(std::span<std::int32_t> values) {
  unsigned flags = read_byte();
  for (std::int32_t& value : values) {
    if ((flags & 1U) != 0) {
      value =
          static_cast<std::int32_t>(static_cast<std::uint32_t>(value) + unzigzag(read_varint()));
    }
    flags >>= 1U;
  }
  expect(flags == 0, "a difference is for a field that does not exist");
}

}  // namespace ghould::net
