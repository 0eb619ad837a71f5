#include <memory>

#include "protocol/command_line.h"
#include "protocol/crypto/token.h"
#include "protocol/name_option.h"
#include "server/cli/commands.h"

namespace ghould {
namespace {

struct TokenOptions {
  std::string key_file;
  net::Ticket ticket;
  std::int64_t seconds = net::kUsualTokenLife.count();
};

void run_token(const TokenOptions& options) {
  const net::KeyRing ring = net::KeyRing::read(options.key_file);
  net::Ticket ticket = options.ticket;
  ticket.issued = net::wall_time();
  ticket.expires = ticket.issued + std::chrono::seconds(options.seconds);
  fmt::print("{}\n", net::mint_token(ring, ticket));
}

}  // namespace

void add_token_command(CLI::App& app) {
  auto options = std::make_shared<TokenOptions>();
  net::Ticket& ticket = options->ticket;
  CLI::App* command = app.add_subcommand("token", "Print a token that lets one player join once");
  command->add_option("--key-file", options->key_file, "From `ghould keygen`")->required();
  command->add_option("--player", ticket.player, "What other players see")
      ->required()
      ->check(name_check(net::is_player_name));
  command->add_option("--match", ticket.match, "The only match that it is good for")
      ->check(name_check(net::is_name_or_empty));
  command->add_option("--server", ticket.server, "The server's --server-id, if it has one")
      ->check(name_check(net::is_name_or_empty));
  command->add_option("--ttl", options->seconds, "Seconds until it expires")
      ->transform(whole_number(1, net::kLongestTokenLife.count()))
      ->capture_default_str();
  command->callback([options] { run_token(*options); });
}

}  // namespace ghould
