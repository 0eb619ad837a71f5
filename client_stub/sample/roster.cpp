#include "client_stub/sample/roster.h"

#include <fmt/core.h>

namespace ghould::sample {

void Roster::update(const client::Client& connection, const client::Picture& picture) {
  std::erase_if(leavers_, [&](EntityId id) {
    const bool gone = find_entity(picture, id) == nullptr;
    if (gone) {
      entries_.erase(id);
    }
    return gone;
  });

  const auto learn = [&](EntityId id, std::size_t type_id) {
    const Catalog::Type& type = connection.session().catalog.types.at(type_id);
    if (const std::string_view player = connection.name_of(id); !player.empty()) {
      entries_[id] = {std::string(player), true, true};
    } else if (type.role != Role::projectile && !entries_.contains(id)) {
      entries_[id] = {fmt::format("{}#{}", type.name, id), is_character(type)};
    }
  };
  for (const EntityState& entity : connection.entities()) {
    learn(entity.id, entity.type);
  }
  // The picture is older, and may still hold one that has since gone out of sight.
  for (const client::Drawn& drawn : picture.entities) {
    learn(drawn.state.id, drawn.state.type);
  }
  for (const client::Event& event : picture.events) {
    if (event.kind == client::Event::Kind::spawn) {
      learn(event.subject, event.value);
    } else if (event.kind == client::Event::Kind::leave) {
      leavers_.push_back(event.subject);
    }
  }
}

std::string Roster::name(EntityId id) const {
  const auto known = entries_.find(id);
  return known != entries_.end() ? known->second.name : fmt::format("#{}", id);
}

bool Roster::knows_player(EntityId id) const {
  const auto known = entries_.find(id);
  return known != entries_.end() && known->second.is_player;
}

bool Roster::knows_character(EntityId id) const {
  const auto known = entries_.find(id);
  return known != entries_.end() && known->second.is_character;
}

}  // namespace ghould::sample
