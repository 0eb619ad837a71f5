#include "client_stub/sample/roster.h"

#include <algorithm>

#include <fmt/core.h>

namespace ghould::sample {

void Roster::update(const client::Client& connection, std::span<const client::Event> events) {
  std::erase_if(leavers_, [&](EntityId id) {
    const bool gone = !std::ranges::binary_search(connection.entities(), id, {}, &EntityState::id);
    if (gone) {
      names_.erase(id);
    }
    return gone;
  });

  const auto learn = [&](EntityId id, std::size_t type) {
    if (const std::string_view player = connection.name_of(id); !player.empty()) {
      names_[id] = player;
    } else if (!names_.contains(id)) {
      names_[id] = fmt::format("{}#{}", connection.session().catalog.types.at(type).name, id);
    }
  };
  for (const EntityState& entity : connection.entities()) {
    learn(entity.id, entity.type);
  }
  for (const client::Event& event : events) {
    if (event.kind == client::Event::Kind::spawn) {
      learn(event.subject, event.value);
    } else if (event.kind == client::Event::Kind::leave) {
      leavers_.push_back(event.subject);
    }
  }
}

std::string Roster::name(EntityId id) const {
  const auto known = names_.find(id);
  return known != names_.end() ? known->second : fmt::format("#{}", id);
}

}  // namespace ghould::sample
