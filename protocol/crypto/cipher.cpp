#include "protocol/crypto/cipher.h"

#include <sodium.h>

#include "protocol/crypto/entropy.h"
#include "protocol/net/wrap.h"

namespace ghould::net {
namespace {

constexpr std::size_t kTagBytes = crypto_aead_chacha20poly1305_IETF_ABYTES;

// Reliable messages come in order, so they need not say their numbers.
std::size_t number_bytes(Channel channel) {
  return channel == Channel::reliable ? 0 : sizeof(std::uint16_t);
}

// The channel in 4 bytes and the number in 8, each with its lowest byte first.
auto nonce_of(Channel channel, std::uint64_t number) {
  std::array<std::uint8_t, crypto_aead_chacha20poly1305_IETF_NPUBBYTES> nonce{
      static_cast<std::uint8_t>(channel)};
  for (std::uint8_t& byte : std::span(nonce).last(sizeof number)) {
    byte = static_cast<std::uint8_t>(number);
    number >>= 8U;
  }
  return nonce;
}

}  // namespace

Cipher::Cipher(const Key& sending, const Key& receiving) : sent_{sending}, received_{receiving} {
  start_sodium();
}

std::size_t Cipher::overhead(Channel channel) {
  return number_bytes(channel) + kTagBytes;
}

void Cipher::seal(Channel channel, Bytes plain, std::vector<std::uint8_t>& out) {
  const std::uint64_t number = ++sent_.latest(channel);
  for (std::size_t place = 0; place < number_bytes(channel); ++place) {
    out.push_back(static_cast<std::uint8_t>(number >> (8 * place)));
  }
  const std::size_t start = out.size();
  out.resize(start + plain.size() + kTagBytes);
  crypto_aead_chacha20poly1305_ietf_encrypt(&out[start], nullptr, plain.data(), plain.size(),
                                            nullptr, 0, nullptr, nonce_of(channel, number).data(),
                                            sent_.key.data());
}

std::optional<Bytes> Cipher::open(Channel channel, Bytes sealed,
                                  std::vector<std::uint8_t>& scratch) {
  if (sealed.size() < overhead(channel)) {
    return std::nullopt;
  }
  const int ahead = channel == Channel::reliable ? 1 : lead_of(sealed);
  if (ahead <= 0) {
    return std::nullopt;
  }
  const std::uint64_t number = received_.latest(channel) + ahead;
  const Bytes box = sealed.subspan(number_bytes(channel));
  scratch.resize(box.size() - kTagBytes);
  if (crypto_aead_chacha20poly1305_ietf_decrypt(
          scratch.data(), nullptr, nullptr, box.data(), box.size(), nullptr, 0,
          nonce_of(channel, number).data(), received_.key.data()) != 0) {
    return std::nullopt;
  }
  received_.latest(channel) = number;
  return scratch;
}

bool Cipher::is_stale(Bytes sealed) const {
  return sealed.size() >= overhead(Channel::unreliable) && lead_of(sealed) <= 0;
}

int Cipher::lead_of(Bytes sealed) const {
  return lead(wrapped(sealed[0] | sealed[1] << 8U), received_.unreliable);
}

}  // namespace ghould::net
