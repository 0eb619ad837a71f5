#include "server/replay/recording_file.h"

#include <array>
#include <bit>
#include <cstring>
#include <memory>

#include <zstd.h>

#include "protocol/error.h"
#include "server/level/bake_file.h"
#include "server/level/blame.h"
#include "server/replay/recording_codec.h"

namespace ghould {
namespace {

constexpr std::array kRecordingMagic{'G', 'H', 'R', 'C'};
// Raise it when a file holds something that an older release would be wrong to ignore.
constexpr std::uint32_t kRecordingVersion = 1;
constexpr std::size_t kLargestReel = 256 << 20;

struct RecordingHeader {
  std::array<char, 4> magic{};
  std::uint32_t version = 0;
};

// The length comes with its complement, so that a damaged one is not taken for a file cut short.
struct ChunkHeader {
  std::uint32_t length = 0;
  std::uint32_t complement = 0;
};
static_assert(std::endian::native == std::endian::little);

}  // namespace

std::vector<std::uint8_t> chunk_of(std::span<const std::uint8_t> content) {
  thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> packer(ZSTD_createCCtx(),
                                                                                 ZSTD_freeCCtx);
  ZSTD_CCtx_setParameter(packer.get(), ZSTD_c_checksumFlag, 1);
  std::vector<std::uint8_t> chunk(sizeof(ChunkHeader) + ZSTD_compressBound(content.size()));
  const std::size_t length =
      ZSTD_compress2(packer.get(), &chunk[sizeof(ChunkHeader)], chunk.size() - sizeof(ChunkHeader),
                     content.data(), content.size());
  if (ZSTD_isError(length) != 0) {
    throw Error("cannot compress a recording: {}", ZSTD_getErrorName(length));
  }
  const ChunkHeader header{static_cast<std::uint32_t>(length), ~static_cast<std::uint32_t>(length)};
  std::memcpy(chunk.data(), &header, sizeof header);
  chunk.resize(sizeof header + length);
  return chunk;
}

std::vector<std::uint8_t> start_of_recording(const Level& level) {
  const auto header = std::bit_cast<std::array<std::uint8_t, sizeof(RecordingHeader)>>(
      RecordingHeader{kRecordingMagic, kRecordingVersion});
  std::vector<std::uint8_t> start = chunk_of(encode_bake_file(level));
  start.insert(start.begin(), header.begin(), header.end());
  start.shrink_to_fit();
  return start;
}

RecordingReader::RecordingReader(const std::filesystem::path& path)
    : name_(path.string()), file_(path, std::ios::binary) {
  std::error_code problem;
  bytes_left_ = std::filesystem::file_size(path, problem);
  if (problem || !file_) {
    throw Error("{}: cannot read it: {}", name_,
                (problem ? problem : std::error_code(errno, std::generic_category())).message());
  }
  blaming(name_, [&] {
    RecordingHeader header;
    file_.read(reinterpret_cast<char*>(&header), sizeof header);
    if (!file_ || header.magic != kRecordingMagic || header.version == 0) {
      throw Error("it is not a recording. 'ghould serve' and 'simulate' make one with --record");
    }
    if (header.version > kRecordingVersion) {
      throw Error("a newer ghould made it, in format version {}, and this one reads up to {}",
                  header.version, kRecordingVersion);
    }
    bytes_left_ -= sizeof header;
    const auto level = next_chunk(kMaxMeshFileBytes);
    const auto opening = level ? next_chunk(kLargestReel) : std::nullopt;
    if (!opening) {
      throw Error("it is cut short before the match begins");
    }
    level_ = decode_bake_file(*level);
    opening_ = decode_opening(*opening);
  });
}

std::optional<Reel> RecordingReader::next_reel() {
  return blaming(fmt::format("{}: after about {} s", name_, reels_read_++), [&] {
    const auto chunk = next_chunk(kLargestReel);
    return chunk ? std::optional(decode_reel(*chunk)) : std::nullopt;
  });
}

std::optional<std::vector<std::uint8_t>> RecordingReader::next_chunk(std::size_t most_bytes) {
  ChunkHeader header;
  if (bytes_left_ < sizeof header || !file_.read(reinterpret_cast<char*>(&header), sizeof header)) {
    return std::nullopt;
  }
  bytes_left_ -= sizeof header;
  // After a power cut, a file can end in zeros.
  if (header.length == 0 && header.complement == 0) {
    return std::nullopt;
  }
  if (header.length != ~header.complement) {
    throw Error("it is damaged: a length is wrong");
  }
  if (header.length > bytes_left_) {
    return std::nullopt;
  }
  bytes_left_ -= header.length;
  std::vector<char> packed(header.length);
  file_.read(packed.data(), header.length);
  const auto size = ZSTD_getFrameContentSize(packed.data(), packed.size());
  if (size > most_bytes) {  // as the values for an error are
    throw Error("it is damaged: a part has no size, or one above {} MiB", most_bytes >> 20U);
  }
  std::vector<std::uint8_t> content(size);
  if (const std::size_t result =
          ZSTD_decompress(content.data(), content.size(), packed.data(), packed.size());
      ZSTD_isError(result) != 0) {
    throw Error("it is damaged: {}", ZSTD_getErrorName(result));
  }
  return content;
}

}  // namespace ghould
