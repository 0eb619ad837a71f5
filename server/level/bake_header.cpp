#include "server/level/bake_header.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include <xxhash.h>

#include "protocol/error.h"

namespace ghould {
namespace {

constexpr std::array kBakeMagic{'G', 'H', 'L', 'V'};
// Raise it when a file holds something that an older release would be wrong to ignore.
constexpr std::uint32_t kBakeVersion = 2;

// The oldest that can hold the level, so that older releases open all that they can.
std::uint32_t version_for(const Level& level) {
  const auto is_solid = [](const Part& part) { return part.blocks == Blocks::both; };
  return std::ranges::all_of(level.geometry.parts, is_solid) ? 1 : 2;
}

struct BakeHeader {
  std::array<char, 4> magic{};
  std::uint32_t version = 0;
  std::uint64_t checksum = 0;  // of all that follows
};
static_assert(sizeof(BakeHeader) == 16 && std::endian::native == std::endian::little);

}  // namespace

void require_intact(bool holds, const char* otherwise) {
  if (!holds) {
    throw Error("the bake is damaged: {}. Bake the level again", otherwise);
  }
}

std::vector<std::uint8_t> with_bake_header(std::span<const std::uint8_t> body, const Level& level) {
  const BakeHeader header{kBakeMagic, version_for(level), XXH3_64bits(body.data(), body.size())};
  std::vector<std::uint8_t> file(sizeof(header) + body.size());
  std::memcpy(file.data(), &header, sizeof(header));
  std::memcpy(&file[sizeof(header)], body.data(), body.size());
  return file;
}

std::span<const std::uint8_t> checked_bake_body(std::span<const std::uint8_t> file) {
  BakeHeader header;
  if (file.size() >= sizeof(header)) {
    std::memcpy(&header, file.data(), sizeof(header));
  }
  if (header.magic != kBakeMagic || header.version == 0) {
    throw Error("it is not a baked level. Make one with 'ghould bake'");
  }
  if (header.version > kBakeVersion) {
    throw Error(
        "it was baked by a newer ghould, in format version {}, and this one reads up to version "
        "{}. Upgrade, or bake the level again",
        header.version, kBakeVersion);
  }
  const auto body = file.subspan(sizeof(header));
  require_intact(XXH3_64bits(body.data(), body.size()) == header.checksum,
                 "its checksum is wrong, so it was cut short or changed");
  return body;
}

}  // namespace ghould
