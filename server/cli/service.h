#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "server/cli/serve_options.h"
#include "server/host/host.h"
#include "server/ops/watcher.h"

namespace ghould {

// What `ghould serve` and an embedded server both are: a Host with its levels and recordings, kept
// up to date with its key file and monster files.
class Service {
 public:
  // Loads the levels, and then lets `once_loaded` settle what could not be known before.
  // Throws Error.
  Service(const ServeOptions& options, Port port, HostSettings settings,
          Surroundings surroundings = {},
          const std::function<void(HostSettings&)>& once_loaded = nullptr);

  Host& host() { return *host_; }
  const Stages& stages() const { return stages_; }

 private:
  Stages stages_;  // which the recordings read until they are written
  std::optional<RecordingFolder> recordings_;
  std::optional<Host> host_;
  std::unique_ptr<Watcher> key_watcher_;
  std::unique_ptr<Watcher> tuner_;
};

}  // namespace ghould
