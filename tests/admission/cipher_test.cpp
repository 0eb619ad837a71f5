#include "protocol/crypto/cipher.h"

#include <fmt/format.h>

#include "tests/admission/samples.h"

namespace ghould::net {
namespace {

struct Ciphers : testing::Test {
  Buffer seal(Channel channel) {
    Buffer sealed;
    sender.seal(channel, plain, sealed);
    return sealed;
  }

  bool opens(Channel channel, const Buffer& sealed) {
    const auto opened = receiver.open(channel, sealed, scratch);
    EXPECT_TRUE(!opened || std::ranges::equal(*opened, plain));
    return opened.has_value();
  }

  Cipher sender{Key{1}, Key{2}};
  Cipher receiver{Key{2}, Key{1}};
  Buffer plain{1, 2, 3};
  Buffer scratch;
};

// OpenSSL's ChaCha20 and Poly1305 gave these, from the layout in docs/admission.md.
TEST_F(Ciphers, GiveTheDocumentedBytes) {
  const auto hex = [&](Channel channel) {
    return fmt::format("{:02x}", fmt::join(seal(channel), ""));
  };
  EXPECT_EQ(hex(Channel::reliable), "175413b93cdea0bbc5bd88229aaa77a44a085b");
  EXPECT_EQ(hex(Channel::unreliable), "0100d1cfbbd6c32211645c5d2d316d4a436b1e14dd");
}

TEST_F(Ciphers, AnyChangeIsRefusedAndDoesNoHarm) {
  for (const Channel channel : {Channel::reliable, Channel::unreliable}) {
    const Buffer sealed = seal(channel);
    ASSERT_EQ(sealed.size(), plain.size() + Cipher::overhead(channel));
    for (std::size_t bit = 0; bit < 8 * sealed.size(); ++bit) {
      EXPECT_FALSE(opens(channel, with_bit_flipped(sealed, bit))) << bit;
    }
    for (Buffer cut = sealed; !cut.empty();) {
      cut.pop_back();
      EXPECT_FALSE(opens(channel, cut));
    }
    EXPECT_FALSE(sender.open(channel, sealed, scratch)) << "sent back to its sender";
    EXPECT_TRUE(opens(channel, sealed));
    EXPECT_FALSE(opens(channel, sealed)) << "replayed";
  }
}

TEST_F(Ciphers, AMessageCannotChangeChannels) {
  const Buffer sealed = seal(Channel::unreliable);
  EXPECT_FALSE(opens(Channel::reliable, {sealed.begin() + 2, sealed.end()}));
}

TEST_F(Ciphers, ReliableMessagesOpenOnlyInOrder) {
  const Buffer first = seal(Channel::reliable);
  const Buffer second = seal(Channel::reliable);
  EXPECT_FALSE(opens(Channel::reliable, second));
  EXPECT_TRUE(opens(Channel::reliable, first));
  EXPECT_TRUE(opens(Channel::reliable, second));
}

TEST_F(Ciphers, AnOvertakenMessageIsStaleAndAForgedOneIsNot) {
  const Buffer first = seal(Channel::unreliable);
  EXPECT_TRUE(opens(Channel::unreliable, seal(Channel::unreliable)));
  EXPECT_FALSE(opens(Channel::unreliable, first));
  EXPECT_TRUE(receiver.is_stale(first));
  EXPECT_FALSE(receiver.is_stale(with_bit_flipped(seal(Channel::unreliable), 20)));
  EXPECT_FALSE(receiver.is_stale({}));
}

TEST_F(Ciphers, TheCounterWrapsThroughLossAndRevivesNothing) {
  const Buffer first = seal(Channel::unreliable);
  ASSERT_TRUE(opens(Channel::unreliable, first));
  for (int number = 2; number < 140'000; ++number) {
    const Buffer sealed = seal(Channel::unreliable);
    if (number % 4096 == 0) {
      ASSERT_TRUE(opens(Channel::unreliable, sealed)) << number;
      ASSERT_FALSE(opens(Channel::unreliable, first)) << number;
    }
  }
}

TEST_F(Ciphers, SealingAppendsEvenAnEmptyMessage) {
  plain.clear();
  Buffer out{9};
  sender.seal(Channel::reliable, plain, out);
  EXPECT_EQ(out.front(), 9);
  EXPECT_TRUE(opens(Channel::reliable, {out.begin() + 1, out.end()}));
}

}  // namespace
}  // namespace ghould::net
