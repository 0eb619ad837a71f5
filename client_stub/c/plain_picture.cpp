#include "client_stub/c/plain_picture.h"

namespace ghould::client {
namespace {

static_assert(static_cast<int>(Role::thing) == GHOULD_ROLE_THING);
static_assert(static_cast<int>(Event::Kind::alert) == GHOULD_EVENT_ALERT);

GhouldEntity plain(const Drawn& drawn, const Catalog& catalog, EngineFrame frame) {
  const EntityState& state = drawn.state;
  const Catalog::Type& type = catalog.types.at(state.type);
  return {.id = state.id,
          .role = static_cast<std::int32_t>(type.role),
          .type = type.name.c_str(),
          .clip = catalog.clips.at(state.animation.clip).name.c_str(),
          .clip_time = drawn.clip_time,
          .clip_speed = state.animation.speed,
          .position = frame.point(state.position),
          .velocity = frame.point(drawn.velocity),
          .forward = frame.direction(at_height(direction_from_yaw(state.facing), 0)),
          .yaw = frame.yaw(state.facing),
          .radius = frame.length(type.radius),
          .height = frame.length(type.height),
          .health = state.health,
          .max_health = type.max_health};
}

const char* name_in(const Event& event, const Catalog& catalog) {
  switch (event.kind) {
    case Event::Kind::spawn:
      return catalog.types.at(event.value).name.c_str();
    case Event::Kind::animation:
      return catalog.clips.at(event.value).name.c_str();
    case Event::Kind::cue:
    case Event::Kind::radio:
      return catalog.cues.at(event.value).c_str();
    case Event::Kind::alert:
      return catalog.cues.at(event.other).c_str();
    default:
      return "";
  }
}

GhouldEvent plain(const Event& event, const Catalog& catalog) {
  const bool is_alert = event.kind == Event::Kind::alert;
  return {.kind = static_cast<std::int32_t>(event.kind),
          .tick = event.tick,
          .subject = event.subject,
          .other = is_alert ? kNoEntity : event.other,
          .amount = is_alert || event.kind == Event::Kind::damage ? event.value : 0,
          .name = name_in(event, catalog)};
}

}  // namespace

GhouldPicture PlainPicture::fill(const Picture& picture, const Client& client, EngineFrame frame) {
  const Session& session = client.session();
  entities_.clear();
  for (const Drawn& drawn : picture.entities) {
    entities_.push_back(plain(drawn, session.catalog, frame));
  }
  events_.clear();
  for (const Event& event : picture.events) {
    events_.push_back(plain(event, session.catalog));
  }
  doors_.clear();
  for (const Door& door : session.nav->doors()) {
    const auto index = static_cast<DoorId>(doors_.size());
    doors_.push_back({.id = index + 1U,
                      .position = frame.point(door.centre),
                      .forward = frame.direction(at_height(door.facing, 0)),
                      .width = frame.length(door.width),
                      .height = frame.length(door.height),
                      .is_open = client.doors().is_shut(index) ? 0 : 1});
  }
  return {.tick = picture.tick,
          .entities = entities_.data(),
          .events = events_.data(),
          .doors = doors_.data(),
          .entity_count = static_cast<std::uint32_t>(entities_.size()),
          .event_count = static_cast<std::uint32_t>(events_.size()),
          .door_count = static_cast<std::uint32_t>(doors_.size()),
          .player = session.player,
          .alert_level = client.alert_level()};
}

}  // namespace ghould::client
