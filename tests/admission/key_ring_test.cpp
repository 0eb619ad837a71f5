#include "tests/admission/samples.h"
#include "tests/support/temp_dir.h"

namespace ghould::net {
namespace {

std::string fault_in_keys(const std::string& text) {
  return error_from([&] { KeyRing::parse(text, "keys"); });
}

TEST(KeyRing, AFileAsPeopleSaveItGivesTheSameKey) {
  std::string upper = sample_key();
  std::ranges::transform(upper, upper.begin(), [](char digit) { return std::toupper(digit); });
  const TempDir folder;
  for (const std::string& text :
       {sample_key(), sample_key() + "\n", "\xEF\xBB\xBF" + sample_key() + "\r\n\r\n", upper,
        "# from May\n\n \t" + sample_key() + "  # the new one\n"}) {
    EXPECT_EQ(KeyRing::read(folder.write("my clés.KEY", text)), sample_ring()) << text;
  }
  EXPECT_EQ(sample_ring().keys().front().back(), 31);
  EXPECT_EQ(sample_ring().text(), sample_key() + "\n");
}

TEST(KeyRing, AFaultNamesItsLineAndQuotesNothing) {
  for (const std::string& line :
       {sample_key().substr(1), sample_key() + "0", sample_key() + sample_key(),
        "g" + sample_key().substr(1), sample_key().substr(2) + "é", sample_key().substr(1) + '\0',
        "key = " + sample_key()}) {
    EXPECT_EQ(fault_in_keys("# note\n" + line),
              "keys:2: a key is 64 hexadecimal digits on a line of its own");
  }
  EXPECT_THAT(fault_in_keys("# none\n"), testing::StartsWith("keys: there is no key"));
}

TEST(KeyRing, HoldsAtMostFourKeys) {
  std::string text;
  for (std::size_t count = 0; count < KeyRing::kMostKeys; ++count) {
    text += KeyRing::generate().text();
  }
  EXPECT_EQ(KeyRing::parse(text, "keys").text(), text);
  EXPECT_EQ(fault_in_keys(text + sample_key()), "keys:5: a key file holds at most 4 keys");
}

TEST(KeyRing, WhatIsNoKeyFileIsExplained) {
  const TempDir folder;
  const auto fault_at = [](const std::filesystem::path& path) {
    return error_from([&] { KeyRing::read(path); });
  };
  EXPECT_THAT(fault_at(folder.path() / "lost"), testing::EndsWith("no such key file"));
  EXPECT_THAT(fault_at(folder.path()), testing::EndsWith("cannot read this key file"));
  EXPECT_THAT(fault_at(folder.write("big", std::string(70'000, '\n') + sample_key())),
              testing::EndsWith("at most 65536 bytes"));
}

TEST(KeyRing, RotationKeepsOnlyTheFormerFirstKey) {
  const KeyRing once = sample_ring().rotated();
  const Key& original = once.keys().back();
  EXPECT_EQ(original, sample_ring().keys().front());
  EXPECT_NE(once.keys().front(), original);
  const KeyRing twice = once.rotated();
  EXPECT_THAT(std::vector(twice.keys().begin(), twice.keys().end()),
              testing::ElementsAre(testing::Ne(original), once.keys().front()));
}

}  // namespace
}  // namespace ghould::net
