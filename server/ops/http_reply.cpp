#include "server/ops/http_reply.h"

#include <httplib.h>

namespace ghould {
namespace {

// cpp-httplib's parser and writer, without its sockets.
class HttpResponder : httplib::Server {
 public:
  explicit HttpResponder(const Pages& pages) {
    set_pre_routing_handler([&pages](const httplib::Request& request, httplib::Response& response) {
      const bool only_reads = request.method == "GET" || request.method == "HEAD";
      const Page page = only_reads ? pages(request.path) : Page{405, "this port is read-only\n"};
      response.status = page.status;
      response.set_header("Allow", "GET, HEAD");
      response.set_content(page.body, page.type);
      return HandlerResponse::Handled;
    });
  }

  std::string answer(std::string_view request) {
    httplib::detail::BufferStream stream;
    stream.write(request.data(), request.size());
    bool closed = false;
    // Ranges and compression would let a small request cost much memory or time.
    process_request(stream, true, closed, [](httplib::Request& parsed) {
      parsed.ranges.clear();
      parsed.headers.erase("Accept-Encoding");
    });
    return stream.get_buffer().substr(request.size());
  }
};

}  // namespace

std::string http_reply(std::string_view request, const Pages& pages) {
  return HttpResponder(pages).answer(request);
}

}  // namespace ghould
