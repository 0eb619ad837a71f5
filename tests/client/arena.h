#pragma once

#include <string>
#include <vector>

#include "tests/support/process.h"

namespace ghould {

// A real server on a free loopback port. Its level is one small floor, where a ghoul stands and
// looks at the players' spawn.
class Arena {
 public:
  explicit Arena(std::vector<std::string> options = {});

  Process& server() { return server_; }
  // `arguments`, and those that connect to this server.
  std::vector<std::string> with(std::vector<std::string> arguments) const;

 private:
  TempDir files_;
  Process server_;
  std::string address_;
};

}  // namespace ghould
