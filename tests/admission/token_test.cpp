#include <fstream>
#include <numeric>

#include "tests/admission/samples.h"
#include "tests/support/process.h"

namespace ghould::net {
namespace {

// As docs/examples/mint_token.py makes it.
std::string golden_token() {
  return "AQAAAaLRHwIAAAABotEf7GCgoaKjpKWmp6ipqqusra6vBFpvw6sFY3J5"
         "cHQEZXUtMdeiKrmsokCwpXbrNu7RLfevuxOnqLrFEp1NDeDw_Ae-";
}

bool is_token(std::string_view text) {
  const std::string error = error_from([&] { Token::parse(text); });
  EXPECT_THAT(error,
              testing::AnyOf("no error", "the token is cut short, damaged, or not a join token"));
  return error == "no error";
}

TEST(Token, TheGoldenOneIsWrittenAndRead) {
  Ticket ticket = ticket_at(kNoon, "crypt", "eu-1");
  std::iota(ticket.id.begin(), ticket.id.end(), 0xA0);
  const Token token{ticket, secret_of(ticket, sample_ring().keys().front())};
  EXPECT_EQ(token.text(), golden_token());
  const Token read = Token::parse(" \t" + golden_token() + "\r\n");
  EXPECT_EQ(read.ticket, ticket);
  EXPECT_EQ(read.secret, token.secret);

  std::ifstream manual(source_path("docs/admission.md"));
  EXPECT_THAT(std::string(std::istreambuf_iterator<char>(manual), {}),
              testing::HasSubstr(golden_token()));
}

TEST(Token, EachIsNewAndIsMintedWithTheFirstKey) {
  const KeyRing ring = sample_ring().rotated();
  const Token token = Token::parse(mint_token(ring, ticket_at(kNoon)));
  EXPECT_NE(token.ticket.id, Token::parse(mint_token(ring, ticket_at(kNoon))).ticket.id);
  EXPECT_EQ(token.secret, secret_of(token.ticket, ring.keys().front()));
}

TEST(Token, OneThatIsCutOrExtendedIsRefused) {
  for (std::size_t size = 0; size < golden_token().size(); ++size) {
    EXPECT_FALSE(is_token(golden_token().substr(0, size))) << size;
  }
  EXPECT_FALSE(is_token(golden_token() + "AAAA"));
  EXPECT_FALSE(is_token(golden_token() + std::string(1 << 20, 'A')));
  EXPECT_FALSE(is_token("B" + golden_token().substr(1)));
  for (const char stranger : {' ', '+', '=', '\0', '\xE9'}) {
    EXPECT_FALSE(is_token(std::string(golden_token()).replace(30, 1, 1, stranger))) << +stranger;
  }
}

TEST(Token, HoldsOnlyPlainNamesAndTimesSince1970) {
  for (std::string Ticket::*name : {&Ticket::player, &Ticket::match, &Ticket::server}) {
    for (const std::string& bad :
         std::vector<std::string>{"a\nb", " ", "\xFF", std::string(65, 'a')}) {
      Ticket ticket = ticket_at(kNoon);
      ticket.*name = bad;
      EXPECT_THROW(mint_token(sample_ring(), ticket), Error);
      EXPECT_EQ(decode_ticket(encode(ticket)), std::nullopt);
    }
  }
  EXPECT_THROW(mint_token(sample_ring(), {}), Error);
  EXPECT_EQ(decode_ticket(encode(ticket_at(WallTime::min()))), std::nullopt);
}

}  // namespace
}  // namespace ghould::net
