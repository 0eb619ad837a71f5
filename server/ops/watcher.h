#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <thread>

namespace ghould {

// Follows files by their content, on a thread of its own. Dates and change notices would miss a
// file that is replaced by turning a link, as Kubernetes does.
class Watcher {
 public:
  using Read = std::function<std::string()>;
  using Apply = std::function<void(const std::string& content)>;

  // `apply` gets what `read` first gives, and then each change. If either throws, what was last
  // applied stays in use, and the cause is logged once.
  Watcher(Read read, Apply apply, std::chrono::milliseconds pause = std::chrono::seconds(1));

 private:
  void look();

  Read read_;
  Apply apply_;
  std::optional<std::string> content_;
  std::string complaint_;
  std::jthread thread_;
};

}  // namespace ghould
