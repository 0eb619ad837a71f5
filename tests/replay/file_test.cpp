// Recordings that have been cut short or damaged.

#include <cstring>

#include "tests/replay/recorded.h"
#include "tests/support/error_from.h"

namespace ghould {
namespace {

class RecordingFile : public testing::Test {
 protected:
  // Where the level, the opening and each reel end.
  std::vector<std::size_t> chunk_ends() const {
    constexpr std::size_t kHeader = 8;
    std::vector<std::size_t> ends;
    for (std::size_t at = kHeader; at < whole_.size(); ends.push_back(at)) {
      std::uint32_t length = 0;
      std::memcpy(&length, &whole_[at], sizeof length);
      at += kHeader + length;
    }
    return ends;
  }

  std::filesystem::path file_of(const std::string& bytes) const {
    std::filesystem::remove(match_.file);  // writing over it may wait for the disk
    return match_.folder.write(match_.file.filename(), bytes);
  }

  // Adds each reel that can be read to `reels`, and gives the error that ends them.
  std::string read(const std::string& bytes, std::vector<std::vector<std::uint8_t>>& reels) const {
    return error_from([&] {
      RecordingReader reader(file_of(bytes));
      while (const auto reel = reader.next_reel()) {
        reels.push_back(encode(*reel));
      }
    });
  }

  Recorded match_{lasting(3) + monster("ghoul", "g", {}) + player("p", {0, 0, 2}),
                  LevelBuilder().floor({-3, -3}, {3, 3}).obj()};
  std::string whole_ = match_.folder.read(match_.file.filename());
};

TEST_F(RecordingFile, CutAtAnyLengthGivesItsWholeSeconds) {
  const std::vector<std::size_t> ends = chunk_ends();
  for (std::size_t length = 0; length <= whole_.size(); ++length) {
    std::vector<std::vector<std::uint8_t>> reels;
    const std::string error = read(whole_.substr(0, length), reels);
    const auto chunks = std::ranges::upper_bound(ends, length) - ends.begin();
    ASSERT_THAT(error, HasSubstr(chunks >= 2  ? "no error"
                                 : length < 8 ? "not a recording"
                                              : "cut short"));
    ASSERT_EQ(std::ssize(reels), std::max<std::ptrdiff_t>(chunks - 2, 0)) << length;
  }
}

TEST_F(RecordingFile, CutShortOrEndingInZerosReplaysAndSaysSo) {
  // The first reel holds only tick 0.
  const std::size_t two_seconds = chunk_ends().at(4);
  for (const std::string& bytes : {whole_.substr(0, two_seconds + 20),
                                   whole_.substr(0, two_seconds) + std::string(99, '\0')}) {
    file_of(bytes);
    const ProcessResult result = match_.run("replay");
    EXPECT_EQ(result.exit_code, 0);
    EXPECT_EQ(trace_of(result).back().at("ticks"), 60);
    EXPECT_THAT(result.err, HasSubstr("stops at 2.00 s"));
  }
}

TEST_F(RecordingFile, WithAnyByteChangedIsRefusedByNameOrMeansTheSame) {
  std::vector<std::vector<std::uint8_t>> sound;
  ASSERT_EQ(read(whole_, sound), "no error");
  for (std::size_t at = 0; at < whole_.size(); ++at) {
    std::string bytes = whole_;
    bytes[at] = static_cast<char>(bytes[at] ^ (1 << (at % 8)));
    std::vector<std::vector<std::uint8_t>> reels;
    const std::string error = read(bytes, reels);
    ASSERT_TRUE(error == "no error" ? reels == sound : error.starts_with(match_.file.string()))
        << at << ": " << error;
  }
}

TEST_F(RecordingFile, OfALaterVersionSaysSo) {
  whole_[4] = 9;
  file_of(whole_);
  const ProcessResult result = match_.run("replay");
  EXPECT_EQ(result.exit_code, 1);
  EXPECT_THAT(result.err, HasSubstr("a newer ghould made it"));
}

}  // namespace
}  // namespace ghould
