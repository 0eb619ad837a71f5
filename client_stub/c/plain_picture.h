#pragma once

#include <vector>

#include "client_stub/c/engine_frame.h"
#include "client_stub/library/client.h"

namespace ghould::client {

// Holds a Picture as the C API's structs. Once warm, it allocates nothing.
class PlainPicture {
 public:
  // For a client that has reached `playing`. The result lasts until the next call.
  GhouldPicture fill(const Picture& picture, const Client& client, EngineFrame frame);

 private:
  std::vector<GhouldEntity> entities_;
  std::vector<GhouldEvent> events_;
  std::vector<GhouldDoor> doors_;
};

}  // namespace ghould::client
