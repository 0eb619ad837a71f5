#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace ghould {

struct Page {
  int status = 200;
  std::string body;
  std::string type = "text/plain; charset=utf-8";
};
using Pages = std::function<Page(const std::string& path)>;

// The bytes that answer a request's line and headers. Only GET and HEAD reach `pages`.
std::string http_reply(std::string_view request, const Pages& pages);

}  // namespace ghould
