#include "server/ops/admin.h"

#include <httplib.h>

#include "protocol/error.h"
#include "protocol/messages/plain_text.h"
#include "server/ops/metrics.h"

namespace ghould {
namespace {

constexpr int kUnavailable = 503;

Page health_page(const Vitals& vitals) {
  return is_stalled(vitals, std::chrono::steady_clock::now()) ? Page{kUnavailable, "stalled\n"}
                                                              : Page{.body = "ok\n"};
}

Page readiness_page(const Vitals& vitals) {
  if (vitals.state != Vitals::State::serving) {
    return {kUnavailable, fmt::format("{}\n", name_of(vitals.state))};
  }
  return vitals.has_room ? health_page(vitals) : Page{kUnavailable, "no room\n"};
}

}  // namespace

bool is_stalled(const Vitals& vitals, net::Time now) {
  return vitals.state != Vitals::State::starting && now - vitals.last_turn > kLongestStall;
}

Pages admin_pages(const VitalsBoard& board) {
  return [&board](const std::string& path) -> Page {
    if (path == "/healthz") {
      return health_page(board.read());
    }
    if (path == "/readyz") {
      return readiness_page(board.read());
    }
    if (path == "/metrics") {
      return {.body = metrics_text(board.read()),
              .type = "text/plain; version=0.0.4; charset=utf-8"};
    }
    return {404, "there are /healthz, /readyz and /metrics\n"};
  };
}

void check_health(net::Address admin) {
  constexpr std::chrono::seconds kPatience{3};
  httplib::Client client("http://" + admin.text());
  client.set_connection_timeout(kPatience);
  client.set_read_timeout(kPatience);
  const httplib::Result reply = client.Get("/healthz");
  if (!reply) {
    throw Error("no server answers on {}", admin.text());
  }
  if (reply->status != Page().status) {
    throw Error("the server on {} is not healthy: {} {}", admin.text(), reply->status,
                net::plain_text(reply->body.substr(0, reply->body.find('\n'))));
  }
}

}  // namespace ghould
