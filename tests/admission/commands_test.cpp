#include "protocol/crypto/key_exchange.h"
#include "protocol/redaction.h"
#include "server/admission/ticket_desk.h"
#include "tests/admission/samples.h"
#include "tests/support/process.h"

namespace ghould {
namespace {

using std::filesystem::perms;
using testing::HasSubstr;

struct KeyCommands : testing::Test {
  static ProcessResult ghould(std::vector<std::string> arguments) {
    return run_process(program_path("ghould"), std::move(arguments));
  }

  // The ticket of a token that a server with the file's keys and this id would let in.
  net::Ticket admitted(const std::string& token, const std::string& server_id) const {
    const net::ServerExchange server;
    const auto client = net::ClientExchange::answer(server.public_key(), net::Token::parse(token));
    net::Ticket ticket = server.accept(client.credentials, net::KeyRing::read(file)).value().ticket;
    EXPECT_EQ(TicketDesk(server_id, started).refusal_of(ticket, ticket.issued), std::nullopt);
    EXPECT_LE(ticket.issued, net::wall_time());
    return ticket;
  }

  net::WallTime started = net::wall_time();
  TempDir folder;
  std::string file = folder.path() / "my clé";
};

TEST_F(KeyCommands, KeygenMakesAPrivateFileAndNeverOverwrites) {
  const ProcessResult made = ghould({"keygen", "-o", file});
  EXPECT_THAT(made, testing::FieldsAre(0, "", ""));
  EXPECT_EQ(std::filesystem::status(file).permissions(), perms::owner_read | perms::owner_write);
  const net::KeyRing ring = net::KeyRing::read(file);
  EXPECT_THAT(ghould({"keygen", "-o", file}), testing::FieldsAre(1, "", HasSubstr("exists")));
  EXPECT_EQ(net::KeyRing::read(file), ring);
  EXPECT_THAT(ghould({"keygen", "-o", file + "/deeper"}),
              testing::FieldsAre(1, "", HasSubstr("cannot write it")));
}

TEST_F(KeyCommands, RotationKeepsTheOldKeyTheModeAndALink) {
  const auto real = folder.write("real", sample_key());
  const perms mode = perms::owner_read | perms::group_read;
  permissions(real, mode);
  create_symlink(real, file);
  EXPECT_THAT(ghould({"keygen", "--rotate", "-o", file}), testing::FieldsAre(0, "", ""));
  EXPECT_THAT(folder.read("real"), testing::MatchesRegex("[0-9a-f]{64}\n" + sample_key() + "\n"));
  EXPECT_EQ(status(real).permissions(), mode);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 2);
}

TEST_F(KeyCommands, RotationLeavesWhatIsNoKeyFileAlone) {
  EXPECT_EQ(ghould({"keygen", "--rotate", "-o", file}).exit_code, 1);
  EXPECT_FALSE(std::filesystem::exists(file));
  EXPECT_EQ(ghould({"keygen", "--rotate", "-o", folder.write("notes", "milk")}).exit_code, 1);
  EXPECT_EQ(folder.read("notes"), "milk");
}

TEST_F(KeyCommands, GhouldAndThePythonExampleMintAlike) {
  folder.write("my clé", "\xEF\xBB\xBF# note\r\n" + sample_ring().rotated().text());
  const std::string script = source_path("docs/examples/mint_token.py");
  for (const auto& [program, first] :
       {std::pair(program_path("ghould"), std::string("token")), {GHOULD_PYTHON, script}}) {
    std::vector<std::string> words{first, "--key-file", file, "--player", "Zoë"};
    const ProcessResult plain = run_process(program, words);
    EXPECT_THAT(plain, testing::FieldsAre(0, testing::MatchesRegex("A[-_A-Za-z0-9]+\n"), ""));
    net::Ticket ticket = admitted(plain.out, "");
    EXPECT_THAT(ticket, testing::FieldsAre(testing::_, testing::_,
                                           ticket.issued + std::chrono::minutes(1), "Zoë", "", ""));

    words.insert(words.end(), {"--match", "crypt", "--server", "eu-1", "--ttl", "86400"});
    ticket = admitted(run_process(program, words).out, "eu-1");
    EXPECT_EQ(ticket.match, "crypt");
    EXPECT_EQ(ticket.expires - ticket.issued, std::chrono::days(1));
  }
}

TEST_F(KeyCommands, AWrongCallMintsNothing) {
  folder.write("my clé", sample_key());
  for (const auto& [option, value] :
       std::vector<std::pair<std::string, std::string>>{{"--ttl", "0"},
                                                        {"--ttl", "86401"},
                                                        {"--match", "a\tb"},
                                                        {"--server", std::string(65, 'x')}}) {
    EXPECT_THAT(ghould({"token", "--key-file", file, "--player", "a", option, value}),
                testing::FieldsAre(2, "", HasSubstr(option)));
  }
  EXPECT_EQ(ghould({"token", "--key-file", file, "--player", ""}).exit_code, 2);
}

TEST_F(KeyCommands, ASecretInTheWrongPlaceIsNotEchoed) {
  for (const std::string& secret :
       {sample_key(), net::mint_token(sample_ring(), ticket_at(kNoon))}) {
    for (const std::string prefix : {"", "--tokn=", "-t", "--ttl=", "--key-file="}) {
      std::vector<std::string> words{"token", "--player=a", prefix + secret};
      if (prefix != "--key-file=") {
        words.push_back("--key-file=" + file);
      }
      const ProcessResult run = ghould(words);
      EXPECT_THAT(run.err, HasSubstr("[secret]")) << prefix;
      EXPECT_THAT(run.out + run.err, testing::Not(HasSubstr(secret.substr(secret.size() - 8))));
    }
  }
  const std::string innocent = "/volumes/" + sample_key() + "/" + std::string(80, 'x') + " AQAA";
  EXPECT_EQ(without_secrets(innocent), innocent);
}

}  // namespace
}  // namespace ghould
