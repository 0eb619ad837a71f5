#pragma once

#include <optional>

#include "protocol/crypto/cipher.h"
#include "protocol/crypto/token.h"
#include "protocol/messages/client_messages.h"

// How the two ends of a connection come to share keys that nobody without the token's secret has.
namespace ghould::net {

// A new X25519 key and its public part.
struct KeyPair {
  KeyPair();

  PublicKey shown{};
  Key hidden{};
};

// The server's side, for one connection.
class ServerExchange {
 public:
  struct Accepted {
    Ticket ticket;
    Cipher cipher;
  };

  // For the Challenge.
  const PublicKey& public_key() const { return pair_.shown; }
  // Nothing, unless they were made for this exchange from a token of one of the ring's keys. It
  // does not look at the ticket's times. Use the cipher of one call only.
  std::optional<Accepted> accept(const Credentials& credentials, const KeyRing& ring) const;

 private:
  KeyPair pair_;
};

// The client's side: send the credentials, and seal all that follows.
struct ClientExchange {
  // Throws Error if the server's key is not one that an exchange can use.
  static ClientExchange answer(const PublicKey& server_key, const Token& token);

  Credentials credentials;
  Cipher cipher;
};

}  // namespace ghould::net
