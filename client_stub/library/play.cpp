#include "client_stub/library/play.h"

#include <cmath>

#include "protocol/error.h"
#include "protocol/net/wrap.h"

namespace ghould::client {
namespace {

Event::Kind checked_kind(const net::NewsItem& item, const Catalog& catalog) {
  using Kind = net::NewsItem::Kind;
  const auto look_up = [](std::uint32_t index, const auto& list) {
    if (index >= list.size()) {
      throw Error("an event's type or cue is not in the catalog");
    }
  };
  switch (item.kind) {
    case Kind::spawn:
      look_up(item.value, catalog.types);
      return Event::Kind::spawn;
    case Kind::death:
      return Event::Kind::death;
    case Kind::leave:
      return Event::Kind::leave;
    case Kind::cue:
      look_up(item.value, catalog.cues);
      return Event::Kind::cue;
    case Kind::radio:
      look_up(item.value, catalog.cues);
      return Event::Kind::radio;
    case Kind::alert:
      look_up(item.other, catalog.cues);
      return Event::Kind::alert;
    case Kind::damage:
      break;
  }
  return Event::Kind::damage;
}

}  // namespace

Play::Play(const Session& session, const net::Joined& joined, const ServerClock& clock,
           Statistics& statistics)
    : session_(session),
      clock_(clock),
      statistics_(statistics),
      reader_(joined.tick),
      predictor_(*session.nav, session.movement),
      alert_level_(joined.alert_level) {
  learn_names(joined.players);
}

void Play::hear(const net::News& news) {
  learn_names(news.players);
  for (const net::NewsItem& item : news.items) {
    hold_until(news.tick, {checked_kind(item, session_.catalog), news.tick, item.subject,
                           item.other, item.value});
    if (item.kind == net::NewsItem::Kind::alert) {
      alert_level_ = static_cast<int>(item.value);
    }
  }
}

bool Play::hear_snapshot(net::Bytes bytes, net::Time now) {
  const net::Frame* frame = reader_.read(bytes);
  // One with a new clip has overtaken the catalog that a live tuning sent.
  const auto has_new_clip = [this](const net::Track& track) {
    return track.record.fields[net::Record::clip] >= std::ssize(session_.catalog.clips);
  };
  if (frame == nullptr || std::ranges::any_of(frame->tracks, has_new_clip)) {
    return false;
  }
  const net::FrameHeader& header = frame->header;
  if (header.own_place.polygon >= session_.nav->polygons().size()) {
    throw Error("the player's place is not on the navmesh");
  }
  clips_started_.clear();
  world_.apply(*frame, session_.catalog, clips_started_);
  for (const Event& event : clips_started_) {
    hold_until(header.tick, event);
  }
  learn_doors(*frame);
  const EntityState* self = world_.find(session_.player);
  if (self == nullptr && session_.player != kNoEntity && !tick_) {
    return false;  // a crowd on the same spot has filled this snapshot
  }
  const auto verdict = predictor_.reconcile(header.last_input, header.own_place,
                                            self != nullptr && self->health > 0);
  clock_.stamped_before(header.time, now);
  if (verdict) {
    clock_.stamped_after(header.time, verdict->sent);
    if (verdict->error_m) {
      statistics_.prediction_errors_m.push_back(*verdict->error_m);
    }
  }
  ++statistics_.snapshots;
  statistics_.snapshot_ages_ms.push_back(clock_.age_ms(header.time, now));
  tick_ = header.tick;
  inputs_waiting_ = header.inputs_waiting;
  ++unreported_snapshots_;
  return true;
}

std::span<const Event> Play::take_events(double until) {
  for (const Event& event : taken_) {
    if (event.kind == Event::Kind::leave && names_.contains(event.subject)) {
      leavers_.push_back(event.subject);
    }
  }
  std::erase_if(leavers_, [this](EntityId leaver) {
    const bool is_gone = world_.find(leaver) == nullptr;
    if (is_gone) {
      names_.erase(leaver);
    }
    return is_gone;
  });
  taken_.clear();
  for (; !heard_.empty() && heard_.begin()->first <= until; heard_.erase(heard_.begin())) {
    taken_.push_back(heard_.begin()->second);
  }
  return taken_;
}

void Play::add_input(const Input& input, double view_tick, net::Time now) {
  predictor_.add(input, net::wrapped(std::llround(view_tick * Input::kRewindSteps)), now);
  has_unsent_input_ = true;
}

net::InputBatch Play::report() {
  net::InputBatch batch = predictor_.unconfirmed();
  batch.acknowledged = net::wrapped(tick());
  unreported_snapshots_ = 0;
  has_unsent_input_ = false;
  return batch;
}

std::string_view Play::name_of(EntityId player) const {
  const auto found = names_.find(player);
  return found != names_.end() ? found->second : std::string_view();
}

void Play::hold_until(Tick due, const Event& event) {
  constexpr std::size_t kMostUntaken = 1 << 20;
  if (heard_.size() > kMostUntaken) {
    throw Error("there are more than {} events at once", kMostUntaken);
  }
  heard_.emplace_hint(heard_.end(), due, event);
}

void Play::learn_doors(const net::Frame& frame) {
  const Catalog& catalog = session_.catalog;
  for (const net::Track& track : frame.tracks) {
    const net::Record& record = track.record;
    if (catalog.types[record.type].role != Role::door) {
      continue;
    }
    if (record.id > session_.nav->doors().size()) {
      throw Error("a door is not on the navmesh");
    }
    predictor_.learn_door(static_cast<DoorId>(record.id - 1),
                          catalog.clips[record.fields[net::Record::clip]].name == "shut");
  }
}

void Play::learn_names(const std::vector<net::PlayerName>& players) {
  constexpr std::size_t kMostNames = 1 << 16;
  for (const net::PlayerName& player : players) {
    names_[player.id] = player.name;
  }
  if (names_.size() > kMostNames) {
    throw Error("there are more than {} players", kMostNames);
  }
}

}  // namespace ghould::client
