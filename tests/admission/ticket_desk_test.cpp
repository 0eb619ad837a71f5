#include "server/admission/ticket_desk.h"

#include "tests/admission/samples.h"

namespace ghould {
namespace {

using namespace std::chrono_literals;
using net::Reason;

TEST(TicketDesk, ATicketIsGoodFromItsIssueUntilItExpires) {
  TicketDesk desk("", kNoon);
  const net::Ticket ticket = ticket_at(kNoon + 1s);
  EXPECT_EQ(desk.refusal_of(ticket, ticket.issued - 1ms), Reason::token_early);
  EXPECT_EQ(desk.refusal_of(ticket, ticket.issued), std::nullopt);
  EXPECT_EQ(desk.refusal_of(ticket, ticket.expires - 1ms), std::nullopt);
  EXPECT_EQ(desk.refusal_of(ticket, ticket.expires), Reason::token_expired);
}

TEST(TicketDesk, ATicketLivesAtMostADay) {
  TicketDesk desk("", kNoon);
  net::Ticket ticket = ticket_at(kNoon);
  ticket.expires = kNoon + 24h;
  EXPECT_EQ(desk.refusal_of(ticket, kNoon), std::nullopt);
  for (const net::WallTime expires : {kNoon + 24h + 1ms, net::WallTime::max()}) {
    ticket.expires = expires;
    EXPECT_EQ(desk.refusal_of(ticket, kNoon), Reason::bad_token);
  }
}

TEST(TicketDesk, ATicketWorksOnceEvenOverARestart) {
  TicketDesk desk("", kNoon);
  net::Ticket ticket = ticket_at(kNoon);
  desk.redeem(ticket);
  EXPECT_EQ(desk.refusal_of(ticket, kNoon), Reason::token_used);
  EXPECT_EQ(TicketDesk("", kNoon + 1ms).refusal_of(ticket, kNoon + 1s), Reason::token_expired);
  ticket.id.back() = 1;
  EXPECT_EQ(desk.refusal_of(ticket, kNoon), std::nullopt);
}

TEST(TicketDesk, TheServersIdMustBeTheSame) {
  for (const std::string own : {"", "eu-1", "eu-2"}) {
    for (const std::string named : {"", "eu-1", "eu-2"}) {
      EXPECT_EQ(TicketDesk(own, kNoon).refusal_of(ticket_at(kNoon, "", named), kNoon),
                own == named ? std::nullopt : std::optional(Reason::wrong_server));
    }
  }
}

TEST(TicketDesk, ItForgetsAndAClockThatStepsBackRevivesNothing) {
  TicketDesk desk("", kNoon);
  const net::Ticket first = ticket_at(kNoon);
  const net::Ticket second = ticket_at(kNoon + 30s);
  desk.redeem(first);
  desk.redeem(second);
  EXPECT_EQ(desk.refusal_of(second, first.expires), Reason::token_used);
  EXPECT_EQ(desk.remembered(), 1);
  EXPECT_EQ(desk.refusal_of(first, kNoon), Reason::token_expired);
}

}  // namespace
}  // namespace ghould
