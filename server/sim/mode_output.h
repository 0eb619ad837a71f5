#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "ghould/match.h"
#include "protocol/entity.h"

namespace ghould {

// What a mode has sent and reported in one step.
struct ModePost {
  struct Message {
    EntityId to = kNoEntity;  // none for everyone
    std::string bytes;
  };

  std::vector<Message> messages;
  std::vector<std::vector<game::Field>> results;
};

// What a mode has for the world outside its match, with the post of the last step.
struct ModeOutput : ModePost {
  std::string state;
  std::uint32_t state_version = 0;  // changes with it
  bool has_ended = false;
};

}  // namespace ghould
