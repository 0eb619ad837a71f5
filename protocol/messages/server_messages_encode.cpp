#include <xxhash.h>

#include "protocol/messages/game_message.h"
#include "protocol/messages/secret_wire.h"
#include "protocol/messages/server_messages.h"
#include "wire/session_generated.h"

namespace ghould::net {
namespace {

using Builder = flatbuffers::FlatBufferBuilder;

auto pack(Builder& builder, const std::string& text) {
  return builder.CreateString(text);
}

auto pack(Builder& builder, const Catalog::Type& type) {
  return wire::CreateEntityType(builder, pack(builder, type.name), type.radius, type.max_health,
                                static_cast<wire::Role>(type.role), type.height);
}

auto pack(Builder& builder, const Catalog::Clip& clip) {
  return wire::CreateClip(builder, pack(builder, clip.name), clip.length, clip.loops);
}

auto pack(Builder& builder, const PlayerName& player) {
  return wire::CreatePlayer(builder, player.id, pack(builder, player.name));
}

auto pack(Builder& builder, const Thought& thought) {
  std::vector<wire::Waypoint> route;
  route.reserve(thought.route.size());
  for (const Vec3 corner : thought.route) {
    route.emplace_back(corner.x, corner.y, corner.z);
  }
  const auto state = builder.CreateSharedString(thought.state);
  return wire::CreateThought(builder, thought.id, state, thought.target, thought.sight_range,
                             thought.sight_cone, thought.circle,
                             builder.CreateVectorOfStructs(route));
}

template <typename Item>
auto pack_all(Builder& builder, const std::vector<Item>& items) {
  std::vector<decltype(pack(builder, items.front()))> packed;
  packed.reserve(items.size());
  for (const Item& item : items) {
    packed.push_back(pack(builder, item));
  }
  return builder.CreateVector(packed);
}

auto pack(Builder& builder, const Challenge& challenge) {
  return wire::CreateChallenge(builder, challenge.cookie,
                               challenge.public_key ? pack_key(builder, *challenge.public_key) : 0);
}

auto pack(Builder& builder, const Welcome& welcome) {
  const auto level_name = pack(builder, welcome.level_name);
  const auto types = pack_all(builder, welcome.catalog.types);
  const auto clips = pack_all(builder, welcome.catalog.clips);
  const auto cues = pack_all(builder, welcome.catalog.cues);
  const MovementRules& rules = welcome.movement;
  return wire::CreateWelcome(
      builder, welcome.time, level_name, welcome.level_hash, welcome.nav_hash, welcome.nav_size,
      static_cast<std::uint16_t>(rules.tick_rate), rules.walk_speed, rules.sprint_speed,
      rules.crouch_speed, rules.use_reach, types, clips, cues);
}

auto pack(Builder& builder, const NavChunk& chunk) {
  return wire::CreateNavChunk(builder,
                              builder.CreateVector(chunk.bytes.data(), chunk.bytes.size()));
}

auto pack(Builder& builder, const Joined& joined) {
  const wire::Secret secret = to_wire(joined.secret.value_or(Secret{}));
  const auto match = optional_string(builder, joined.match);
  return wire::CreateJoined(builder, joined.time, joined.player, joined.tick,
                            pack_all(builder, joined.players), joined.alert_level,
                            joined.secret ? &secret : nullptr, match);
}

auto pack(Builder& builder, const News& news) {
  std::vector<wire::Event> events;
  events.reserve(news.items.size());
  for (const NewsItem& item : news.items) {
    events.emplace_back(item.subject, item.other, item.value,
                        static_cast<wire::EventKind>(item.kind));
  }
  const auto players = news.players.empty() ? 0 : pack_all(builder, news.players);
  const auto types = news.catalog ? pack_all(builder, news.catalog->types) : 0;
  const auto clips = news.catalog ? pack_all(builder, news.catalog->clips) : 0;
  const auto cues = news.catalog ? pack_all(builder, news.catalog->cues) : 0;
  const auto state = news.mode_state ? pack_bytes(builder, *news.mode_state) : 0;
  std::vector<flatbuffers::Offset<wire::GameMessage>> own;
  own.reserve(news.messages.size());
  for (const std::string& bytes : news.messages) {
    own.push_back(wire::CreateGameMessage(builder, pack_bytes(builder, bytes)));
  }
  const auto messages = own.empty() ? 0 : builder.CreateVector(own);
  return wire::CreateNews(builder, news.tick, players, builder.CreateVectorOfStructs(events),
                          news.closing_in, types, clips, cues, state, messages, news.pace);
}

auto pack(Builder& builder, const Insight& insight) {
  return wire::CreateInsight(builder, insight.tick, pack_all(builder, insight.thoughts));
}

template <typename Body>
auto to_client(Builder& builder, flatbuffers::Offset<Body> body) {
  return wire::CreateServerMessage(builder, wire::ToClientTraits<Body>::enum_value, body.Union());
}

}  // namespace

std::vector<std::uint8_t> encode(const ServerMessage& message) {
  Builder builder;
  return finish_copy(
      builder, std::visit([&](const auto& body) { return to_client(builder, pack(builder, body)); },
                          message));
}

std::uint64_t nav_hash(std::span<const std::uint8_t> nav_bytes) {
  return XXH3_64bits(nav_bytes.data(), nav_bytes.size());
}

}  // namespace ghould::net
