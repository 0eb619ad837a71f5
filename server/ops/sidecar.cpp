#include "server/ops/sidecar.h"

#include <fmt/core.h>
#include <httplib.h>
#include <nlohmann/json.hpp>

namespace ghould {
namespace {

constexpr const char* kJsonType = "application/json";

Sidecar::Answer answer_of(const httplib::Result& result) {
  return result ? Sidecar::Answer{result->status, result->body} : Sidecar::Answer{};
}

// What is unset may be null or left out, and integers are strings.
GameServer game_server_in(nlohmann::json record) {
  nlohmann::json& meta = record["object_meta"];
  GameServer server{meta["name"], record["status"]["state"],
                    meta["annotations"]["agones.dev/last-allocated"].dump()};
  for (const auto& [name, counter] : record["status"]["counters"].items()) {
    server.capacities[name] = std::stoull(counter.value("capacity", "0"));
  }
  return server;
}

}  // namespace

Sidecar::Sidecar(std::uint16_t port)
    : client_(std::make_unique<httplib::Client>("localhost", port)) {
  constexpr std::chrono::seconds kPatience{1};
  client_->set_connection_timeout(kPatience);
  client_->set_read_timeout(kPatience);
  client_->set_write_timeout(kPatience);
}

Sidecar::~Sidecar() = default;

Sidecar::Answer Sidecar::post(const char* path) {
  return answer_of(client_->Post(path, "{}", kJsonType));
}

Sidecar::Answer Sidecar::set_counter(const std::string& name, std::uint64_t count) {
  return answer_of(client_->Patch("/v1beta1/counters/" + name,
                                  fmt::format(R"({{"count":"{}"}})", count), kJsonType));
}

std::optional<GameServer> Sidecar::game_server() {
  const Answer answer = answer_of(client_->Get("/gameserver"));
  try {
    return answer.accepted() ? std::optional(game_server_in(nlohmann::json::parse(answer.body)))
                             : std::nullopt;
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

void Sidecar::interrupt() {
  client_->stop();
}

}  // namespace ghould
