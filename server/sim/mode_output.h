#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "ghould/match.h"
#include "protocol/entity.h"

namespace ghould {

// What a mode has for the world outside its match.
struct ModeOutput {
  struct Message {
    EntityId to = kNoEntity;  // none for everyone
    std::string bytes;
  };

  std::string state;
  std::uint32_t state_version = 0;  // changes with it
  bool has_ended = false;
  // Of the last step.
  std::vector<Message> messages;
  std::vector<std::vector<game::Field>> results;
};

}  // namespace ghould
