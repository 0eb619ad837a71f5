#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <optional>
#include <span>
#include <vector>

#include "server/level/level.h"
#include "server/replay/recording.h"

// A .ghr file is its start, a chunk for its opening, and a chunk for each reel.
namespace ghould {

// The same for every recording of the level.
std::vector<std::uint8_t> start_of_recording(const Level& level);
std::vector<std::uint8_t> chunk_of(std::span<const std::uint8_t> content);

// Reads a reel at a time. The file need not be trusted, and all throws Error, naming it.
class RecordingReader {
 public:
  explicit RecordingReader(const std::filesystem::path& path);

  const Level& level() const { return level_; }
  const Opening& opening() const { return opening_; }
  // None after the last that is whole.
  std::optional<Reel> next_reel();

 private:
  std::optional<std::vector<std::uint8_t>> next_chunk(std::size_t most_bytes);

  std::string name_;
  std::ifstream file_;
  std::uintmax_t bytes_left_ = 0;
  Level level_;
  Opening opening_;
  std::size_t reels_read_ = 0;
};

}  // namespace ghould
