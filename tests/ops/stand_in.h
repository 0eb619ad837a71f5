#pragma once

#include <map>
#include <mutex>
#include <string>
#include <thread>

#include <httplib.h>
#include <nlohmann/json.hpp>

namespace ghould {

// Answers as the REST API of Agones's sidecar does, on a free port of loopback.
class StandIn {
 public:
  struct Record {
    std::string state = "Scheduled";
    int allocations = 0;
    bool is_up = true;  // if not, every call fails as it does before the sidecar is ready
    bool grants_allocation = true;  // if not, /allocate is accepted and stays in the queue
    std::map<std::string, int> capacities{{"players", 100}, {"matches", 100}};
    bool shows_capacities = false;
    std::map<std::string, int> counts;
    std::map<std::string, int> calls;  // by path
  };

  StandIn() {
    const auto handler = [this](const httplib::Request& request, httplib::Response& response) {
      change([&](Record& record) { answer(record, request, response); });
    };
    server_.Post("/(health|ready|allocate|shutdown)", handler)
        .Get("/gameserver", handler)
        .Patch("/v1beta1/counters/(.+)", handler);
    thread_ = std::jthread([this] { server_.listen_after_bind(); });
    while (!server_.is_running()) {
      std::this_thread::yield();
    }
  }
  ~StandIn() { server_.stop(); }

  std::uint16_t port() const { return static_cast<std::uint16_t>(port_); }
  std::string variable() const { return "AGONES_SDK_HTTP_PORT=" + std::to_string(port_); }
  Record now() {
    const std::lock_guard lock(mutex_);
    return record_;
  }
  void change(const std::function<void(Record&)>& how) {
    const std::lock_guard lock(mutex_);
    how(record_);
  }
  static void allocate(Record& record) {
    record.state = "Allocated";
    ++record.allocations;
  }

 private:
  static void answer(Record& record, const httplib::Request& request, httplib::Response& response) {
    nlohmann::json reply = nlohmann::json::object();
    ++record.calls[request.path];
    if (!record.is_up) {
      response.status = 503;
    } else if (request.method == "GET") {
      reply["object_meta"]["name"] = "ghould-x7k2p";
      reply["status"]["state"] = record.state;
      if (record.shows_capacities) {
        for (const auto& [name, capacity] : record.capacities) {
          reply["status"]["counters"][name]["capacity"] = std::to_string(capacity);
        }
      }
      if (record.allocations > 0) {
        reply["object_meta"]["annotations"]["agones.dev/last-allocated"] =
            std::to_string(record.allocations);
      }
    } else if (request.method == "PATCH") {
      const std::string name = request.matches[1];
      const int count =
          std::stoi(nlohmann::json::parse(request.body).at("count").get<std::string>());
      if (record.capacities.contains(name) && count <= record.capacities[name]) {
        record.counts[name] = count;
      } else {
        response.status = 500;
        reply["message"] = "no such counter, or out of range";
      }
    } else if (request.body != "{}") {
      response.status = 400;
    } else if (request.path == "/ready" || request.path == "/shutdown") {
      record.state = request.path == "/ready" ? "Ready" : "Shutdown";
    } else if (request.path == "/allocate" && record.grants_allocation) {
      allocate(record);
    }
    response.set_content(reply.dump(), "application/json");
  }

  std::mutex mutex_;
  Record record_;
  httplib::Server server_;
  int port_ = server_.bind_to_any_port("127.0.0.1");
  std::jthread thread_;
};

}  // namespace ghould
