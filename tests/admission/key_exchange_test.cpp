#include "protocol/crypto/key_exchange.h"

#include "tests/admission/samples.h"

namespace ghould::net {
namespace {

bool can_talk(Cipher& from, Cipher& to) {
  Buffer sealed;
  Buffer scratch;
  from.seal(Channel::unreliable, Buffer{7}, sealed);
  return to.open(Channel::unreliable, sealed, scratch).has_value();
}

struct KeyExchange : testing::Test {
  ClientExchange answer() const { return ClientExchange::answer(server.public_key(), token); }

  KeyRing ring = sample_ring();
  Token token = Token::parse(mint_token(ring, ticket_at(kNoon, "crypt", "eu-1")));
  ServerExchange server;
};

TEST_F(KeyExchange, GivesTheTicketAndKeysForThisConnectionAlone) {
  ClientExchange client = answer();
  auto accepted = server.accept(client.credentials, ring).value();
  EXPECT_EQ(accepted.ticket, token.ticket);
  ClientExchange other = answer();
  EXPECT_FALSE(can_talk(other.cipher, accepted.cipher));
  EXPECT_TRUE(can_talk(client.cipher, accepted.cipher));
  EXPECT_TRUE(can_talk(accepted.cipher, client.cipher));
  EXPECT_FALSE(holds_text(encode(client.credentials), "crypt"));
}

TEST_F(KeyExchange, AKeyWorksUntilItIsRotatedOut) {
  EXPECT_FALSE(server.accept(answer().credentials, KeyRing::generate()));
  EXPECT_TRUE(server.accept(answer().credentials, ring.rotated()));
  EXPECT_FALSE(server.accept(answer().credentials, ring.rotated().rotated()));
}

TEST_F(KeyExchange, CredentialsAreGoodForOneChallenge) {
  EXPECT_FALSE(ServerExchange().accept(answer().credentials, ring));
}

TEST_F(KeyExchange, NoBitOfTheCredentialsCanChange) {
  const Credentials true_ones = answer().credentials;
  for (std::size_t bit = 0; bit < 8 * true_ones.box.size(); ++bit) {
    EXPECT_FALSE(server.accept({true_ones.public_key, with_bit_flipped(true_ones.box, bit)}, ring));
  }
  for (std::size_t bit = 0; bit < 8 * sizeof(PublicKey); ++bit) {
    Credentials changed = true_ones;
    changed.public_key[bit / 8] ^= static_cast<std::uint8_t>(1U << bit % 8);
    EXPECT_FALSE(server.accept(changed, ring)) << bit;
  }
  EXPECT_FALSE(server.accept({true_ones.public_key, {}}, ring));
}

TEST_F(KeyExchange, NoBitOfATokenCanChange) {
  const Buffer ticket = encode(token.ticket);
  int tried = 0;
  for (std::size_t bit = 0; bit < 8 * ticket.size(); ++bit) {
    if (const auto changed = decode_ticket(with_bit_flipped(ticket, bit))) {
      token.ticket = *changed;
      EXPECT_FALSE(server.accept(answer().credentials, ring)) << bit;
      ++tried;
    }
  }
  EXPECT_GT(tried, 300);
  token.ticket = decode_ticket(ticket).value();
  token.secret.back() ^= 1U;
  EXPECT_FALSE(server.accept(answer().credentials, ring));
}

TEST_F(KeyExchange, AKeyThatWouldFixTheResultIsRefused) {
  EXPECT_THROW(ClientExchange::answer(PublicKey{}, token), Error);
  EXPECT_FALSE(server.accept({PublicKey{}, answer().credentials.box}, ring));
}

TEST_F(KeyExchange, TheLongestNamesFitAClientsMessages) {
  constexpr std::size_t kMostBytes = 512;
  const std::string longest(64, 'x');
  token = Token::parse(mint_token(ring, {{}, kNoon, kNoon, longest, longest, longest}));
  EXPECT_TRUE(server.accept(answer().credentials, ring));
  EXPECT_LE(encode(answer().credentials).size(), kMostBytes);
  EXPECT_LE(encode(Hello{1, longest, Secret{1, 2}, true, longest, longest}).size() +
                Cipher::overhead(Channel::reliable),
            kMostBytes);
}

}  // namespace
}  // namespace ghould::net
