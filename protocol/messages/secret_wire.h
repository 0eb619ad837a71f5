#pragma once

#include <optional>

#include "protocol/messages/secret.h"
#include "wire/session_generated.h"

namespace ghould::net {

inline wire::Secret to_wire(const Secret& secret) {
  return {secret[0], secret[1]};
}

inline std::optional<Secret> secret_from(const wire::Secret* packed) {
  return packed != nullptr ? std::optional(Secret{packed->high(), packed->low()}) : std::nullopt;
}

}  // namespace ghould::net
