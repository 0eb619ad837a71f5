#include "server/host/lobby.h"

#include <algorithm>
#include <utility>

namespace ghould {

void Lobby::enter(ClientId client, net::Time now) {
  const std::uint32_t host = port_.address_of(client).host;
  guests_.emplace(client, Entry{Guest(port_[client.socket], client.peer, now), host});
  by_host_[host].insert(client);
  queue(client);
}

Guest* Lobby::find(ClientId client) {
  const auto found = guests_.find(client);
  return found != guests_.end() ? &found->second.guest : nullptr;
}

std::optional<Guest> Lobby::leave(ClientId client) {
  auto node = guests_.extract(client);
  if (!node) {
    return std::nullopt;
  }
  Entry& entry = node.mapped();
  if (entry.is_queued) {
    std::erase(queue_, client);
  }
  if (auto& neighbours = by_host_[entry.host]; neighbours.erase(client), neighbours.empty()) {
    by_host_.erase(entry.host);
  }
  return std::move(entry.guest);
}

std::optional<ClientId> Lobby::least_deserving(ClientId newcomer) const {
  constexpr std::size_t kFairShare = 16;
  const auto own = by_host_.find(port_.address_of(newcomer).host);
  if (own != by_host_.end() && own->second.size() >= kFairShare) {
    return std::nullopt;
  }
  for (const auto& [host, clients] : by_host_) {
    if (clients.size() > kFairShare) {
      const auto stranger = std::ranges::find_if(
          clients, [this](ClientId client) { return !guests_.at(client).guest.has_seat(); });
      if (stranger != clients.end()) {
        return *stranger;
      }
    }
  }
  return std::nullopt;
}

void Lobby::queue(ClientId client) {
  if (!std::exchange(guests_.at(client).is_queued, true)) {
    queue_.push_back(client);
  }
}

ClientId Lobby::next_in_queue() {
  const ClientId client = queue_.front();
  queue_.pop_front();
  guests_.at(client).is_queued = false;
  return client;
}

void Lobby::pump_downloads(net::Time now) {
  // It starts after the last who was sent something, so that none is always last.
  auto next = guests_.upper_bound(last_served_);
  for (std::size_t left = guests_.size(); left > 0; --left, ++next) {
    next = next != guests_.end() ? next : guests_.begin();
    const std::size_t before = allowance_;
    next->second.guest.pump_download(allowance_, now);
    last_served_ = allowance_ < before ? next->first : last_served_;
  }
}

// About 900 datagrams, so that a crowd of joiners cannot take a tick from those who are playing.
void Lobby::renew_allowance() {
  allowance_ = 1 << 20;
}

}  // namespace ghould
