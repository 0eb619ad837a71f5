#include "protocol/crypto/key_exchange.h"

#include <algorithm>

#include <sodium.h>

#include "protocol/crypto/entropy.h"
#include "protocol/error.h"

namespace ghould::net {
namespace {

Key keyed_hash(const Key& secret, Bytes message) {
  Key hash{};
  crypto_generichash(hash.data(), hash.size(), message.data(), message.size(), secret.data(),
                     secret.size());
  return hash;
}

// Shows that the client has the secret, and is worthless with any other pair of public keys.
Key proof_of(const Key& secret, const PublicKey& server_key, const PublicKey& client_key) {
  std::array<std::uint8_t, 2 * sizeof(PublicKey)> both{};
  std::ranges::copy(client_key, std::ranges::copy(server_key, both.begin()).out);
  return keyed_hash(secret, both);
}

// What crypto_kx gives. Whoever sits between the ends could share these, but not the secret.
struct ExchangedKeys {
  Cipher for_credentials() const { return {sending, receiving}; }
  Cipher for_game(const Key& secret) const {
    return {keyed_hash(secret, sending), keyed_hash(secret, receiving)};
  }

  Key sending{};
  Key receiving{};
};

}  // namespace

KeyPair::KeyPair() {
  start_sodium();
  crypto_kx_keypair(shown.data(), hidden.data());
}

std::optional<ServerExchange::Accepted> ServerExchange::accept(const Credentials& credentials,
                                                               const KeyRing& ring) const {
  ExchangedKeys keys;
  if (crypto_kx_server_session_keys(keys.receiving.data(), keys.sending.data(), pair_.shown.data(),
                                    pair_.hidden.data(), credentials.public_key.data()) != 0) {
    return std::nullopt;
  }
  std::vector<std::uint8_t> scratch;
  const auto contents = keys.for_credentials().open(Channel::reliable, credentials.box, scratch);
  if (!contents || contents->size() < sizeof(Key)) {
    return std::nullopt;
  }
  const Bytes proof = contents->last(sizeof(Key));
  const auto ticket = decode_ticket(contents->first(contents->size() - proof.size()));
  if (!ticket) {
    return std::nullopt;
  }
  for (const Key& key : ring.keys()) {
    const Key secret = secret_of(*ticket, key);
    const Key expected = proof_of(secret, pair_.shown, credentials.public_key);
    if (crypto_verify_32(proof.data(), expected.data()) == 0) {
      return Accepted{*ticket, keys.for_game(secret)};
    }
  }
  return std::nullopt;
}

ClientExchange ClientExchange::answer(const PublicKey& server_key, const Token& token) {
  const KeyPair pair;
  ExchangedKeys keys;
  if (crypto_kx_client_session_keys(keys.receiving.data(), keys.sending.data(), pair.shown.data(),
                                    pair.hidden.data(), server_key.data()) != 0) {
    throw Error("the server's public key is unusable");
  }
  std::vector<std::uint8_t> contents = encode(token.ticket);
  const Key proof = proof_of(token.secret, server_key, pair.shown);
  contents.insert(contents.end(), proof.begin(), proof.end());
  ClientExchange exchange{{pair.shown}, keys.for_game(token.secret)};
  keys.for_credentials().seal(Channel::reliable, contents, exchange.credentials.box);
  return exchange;
}

}  // namespace ghould::net
