#include "protocol/messages/game_message.h"
#include "protocol/messages/plain_text.h"
#include "protocol/messages/secret_wire.h"
#include "protocol/messages/server_messages.h"
#include "wire/session_generated.h"

namespace ghould::net {
namespace {

// A speed, a radius or a duration.
float measure(float value) {
  constexpr float kLargest = 1e6F;
  expect(value >= 0 && value <= kLargest, "a number is out of range");
  return value;
}

void expect_alert_level(std::uint32_t level) {
  constexpr std::uint32_t kHighest = 4;
  expect(level >= 1 && level <= kHighest, "an alert level is out of range");
}

std::string unpack(const flatbuffers::String& text) {
  // Any number of entries may point to one string, so a long one would multiply.
  constexpr std::size_t kMostBytes = 256;
  return plain_text(text.string_view().substr(0, kMostBytes));
}

Catalog::Type unpack(const wire::EntityType& type) {
  expect(type.role() <= wire::Role::MAX, "an unknown role");
  return {unpack(*type.name()), measure(type.radius()), type.max_health(),
          static_cast<Role>(type.role()), measure(type.height())};
}

Catalog::Clip unpack(const wire::Clip& clip) {
  return {unpack(*clip.name()), measure(clip.length()), clip.loops()};
}

PlayerName unpack(const wire::Player& player) {
  return {player.id(), unpack(*player.name())};
}

NewsItem unpack(const wire::Event& event) {
  expect(event.kind() <= wire::EventKind::MAX, "an unknown kind of event");
  if (event.kind() == wire::EventKind::alert) {
    expect_alert_level(event.value());
  }
  return {static_cast<NewsItem::Kind>(event.kind()), event.subject(), event.other(), event.value()};
}

std::string unpack(const wire::GameMessage& message) {
  return bytes_from(*message.bytes(), GameMessage::kMostBytes);
}

Thought unpack(const wire::Thought& packed) {
  expect(packed.route()->size() <= Thought::kMostCorners, "a route is too long");
  Thought thought{packed.id(),
                  unpack(*packed.state()),
                  packed.target(),
                  measure(packed.sight_range()),
                  measure(packed.sight_cone()),
                  measure(packed.circle())};
  for (const wire::Waypoint* corner : *packed.route()) {
    thought.route.emplace_back(corner->x(), corner->y(), corner->z());
    measure(glm::length(thought.route.back()));
  }
  return thought;
}

template <typename Packed>
auto unpack_all(const flatbuffers::Vector<Packed>* packed) {
  std::vector<decltype(unpack(*packed->Get(0)))> items;
  if (packed != nullptr) {
    for (const auto* item : *packed) {
      items.push_back(unpack(*item));
    }
  }
  return items;
}

template <typename Message>
Catalog catalog_in(const Message& message) {
  return {unpack_all(message.types()), unpack_all(message.clips()), unpack_all(message.cues())};
}

Welcome unpack(const wire::Welcome& welcome) {
  constexpr int kFastestTickRate = 1000;
  expect(welcome.tick_rate() > 0 && welcome.tick_rate() <= kFastestTickRate,
         "the tick rate is out of range");
  expect(welcome.nav_size() > 0 && welcome.nav_size() <= kMaxNavBytes,
         "the navmesh's size is out of range");
  return {welcome.time(),
          unpack(*welcome.level_name()),
          welcome.level_hash(),
          welcome.nav_hash(),
          welcome.nav_size(),
          {measure(welcome.walk_speed()), measure(welcome.sprint_speed()),
           measure(welcome.crouch_speed()), welcome.tick_rate(), measure(welcome.use_reach())},
          catalog_in(welcome)};
}

News unpack(const wire::News& news) {
  const float pace = news.pace().value_or(1);
  expect(pace >= 0 && pace <= MovementRules::kFastestPace, "a pace is out of range");
  const auto* state = news.mode_state();
  return {
      news.tick(),
      unpack_all(news.players()),
      unpack_all(news.events()),
      news.closing_in(),
      news.types() != nullptr ? std::optional(catalog_in(news)) : std::nullopt,
      state != nullptr ? std::optional(bytes_from(*state, News::kMostStateBytes)) : std::nullopt,
      unpack_all(news.messages()),
      news.pace()};
}

}  // namespace

ServerMessage decode_server_message(std::span<const std::uint8_t> bytes) {
  const auto& message = verified_root<wire::ServerMessage>(bytes);
  if (const auto* challenge = message.body_as_Challenge()) {
    const auto* key = challenge->public_key();
    return Challenge{challenge->cookie(),
                     key != nullptr ? std::optional(key_from(*key)) : std::nullopt};
  }
  if (const auto* welcome = message.body_as_Welcome()) {
    return unpack(*welcome);
  }
  if (const auto* chunk = message.body_as_NavChunk()) {
    return NavChunk{{chunk->bytes()->data(), chunk->bytes()->size()}};
  }
  if (const auto* joined = message.body_as_Joined()) {
    expect_alert_level(joined->alert_level());
    return Joined{joined->time(),
                  joined->player(),
                  joined->tick(),
                  unpack_all(joined->players()),
                  joined->alert_level(),
                  secret_from(joined->secret()),
                  joined->match() != nullptr ? unpack(*joined->match()) : ""};
  }
  if (const auto* insight = message.body_as_Insight()) {
    expect(insight->thoughts()->size() <= Insight::kMostThoughts, "an insight is too long");
    return Insight{insight->tick(), unpack_all(insight->thoughts())};
  }
  const auto* news = message.body_as_News();
  expect(news != nullptr, "an unknown kind of message");
  return unpack(*news);
}

}  // namespace ghould::net
