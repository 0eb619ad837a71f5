#include "protocol/crypto/key_exchange.h"
#include "tests/admission/samples.h"
#include "tests/network/rig.h"

namespace ghould {
namespace {

// The client library, against a server that says what the test tells it to.
struct ClientWithToken : testing::Test {
  void SetUp() override {
    ASSERT_TRUE(bench.run_until([&] { return server.peer.has_value(); }));
  }

  std::string await_end() {
    EXPECT_TRUE(bench.run_until([&] { return server.farewell.has_value(); }));
    return player.client.end_reason();
  }

  Bench bench;
  Puppet& server = bench.add_puppet(net::Address::loopback());
  TestClient& player = bench.add_client(server.endpoint.address(),
                                        {.token = net::mint_token(sample_ring(), ticket_at(kNoon)),
                                         .match = "crypt",
                                         .level = "manor"});
  net::ServerExchange exchange;
};

TEST_F(ClientWithToken, SendsItsCredentialsAndASealedHello) {
  server.say(net::encode(net::Challenge{7, exchange.public_key()}));
  ASSERT_TRUE(bench.run_until([&] { return server.messages.size() == 2; }));
  const auto credentials =
      std::get<net::Credentials>(net::decode_client_message(server.messages[0]));
  net::Cipher cipher = exchange.accept(credentials, sample_ring()).value().cipher;
  Buffer scratch;
  const net::Bytes hello = cipher.open(net::Channel::reliable, server.messages[1], scratch).value();
  EXPECT_THAT(std::get<net::Hello>(net::decode_client_message(hello)),
              testing::FieldsAre(7, "Zoë", std::nullopt, false, "crypt", "manor"));
}

TEST_F(ClientWithToken, TellsAServerWithNoKeyNothing) {
  server.say(net::encode(net::Challenge{7}));
  EXPECT_THAT(await_end(), testing::HasSubstr("the server has no key"));
  EXPECT_THAT(server.messages, testing::IsEmpty());
}

TEST_F(ClientWithToken, BelievesNoServerThatLacksTheKey) {
  server.say(net::encode(net::Challenge{7, exchange.public_key()}));
  server.say(net::encode(net::Welcome{}));
  EXPECT_EQ(await_end(), net::Farewell{net::Reason::tampered}.text());
  EXPECT_EQ(server.farewell->reason, net::Reason::tampered);
}

TEST(ClientOptions, AnUnusableTokenMatchOrLevelIsRefusedAtOnce) {
  EXPECT_THROW(client::Client({.token = "AQAA"}), Error);
  EXPECT_THROW(client::Client({.match = "a\nb"}), Error);
  EXPECT_THROW(client::Client({.level = std::string(65, 'x')}), Error);
}

TEST(ClientPadding, PaysForAChallengeOnlyWhileItIsLate) {
  Bench bench;
  net::Endpoint server{net::Limits()};
  server.listen(net::Address::loopback());
  std::vector<std::size_t> paddings;
  bench.on_each_tick([&] {
    server.receive(bench.now());
    while (const auto arrival = server.next_arrival()) {
      server.trust(arrival->peer);
      if (arrival->channel == net::Channel::unreliable) {
        paddings.push_back(arrival->message.size());
        EXPECT_EQ(net::decode_input_batch(arrival->message).count, 0);
      }
    }
    server.flush(bench.now());
  });
  bench.add_client(server.address());
  bench.run(kRigTickRate / 5);
  EXPECT_THAT(paddings, testing::IsEmpty());
  ASSERT_TRUE(bench.run_until([&] { return paddings.size() == 3; }, 1));
  server.send(0, net::Channel::reliable, net::encode(net::Challenge{7}));
  bench.run(kRigTickRate);
  EXPECT_THAT(paddings, testing::ElementsAre(64, 64, 64));
}

}  // namespace
}  // namespace ghould
