#include "server/replication/news.h"

#include <optional>
#include <utility>

namespace ghould {
namespace {

std::optional<net::NewsItem::Kind> kind_on_the_wire(EventKind kind) {
  using Kind = net::NewsItem::Kind;
  switch (kind) {
    case EventKind::spawn:
      return Kind::spawn;
    case EventKind::death:
      return Kind::death;
    case EventKind::leave:
      return Kind::leave;
    case EventKind::cue:
      return Kind::cue;
    case EventKind::damage:
      return Kind::damage;
    case EventKind::radio:
      return Kind::radio;
    case EventKind::alert:
      return Kind::alert;
    case EventKind::result:     // the mode tells clients in its own way
    case EventKind::animation:  // snapshots carry it, so that a late joiner has it too
    case EventKind::state:      // these two are a monster's own business
    case EventKind::arrive:
      break;
  }
  return std::nullopt;
}

}  // namespace

std::vector<std::vector<std::uint8_t>> encode_news(Tick tick, std::vector<net::PlayerName> joiners,
                                                   std::span<const Event> events) {
  constexpr std::size_t kMostItemsInAMessage = 1024;
  std::vector<std::vector<std::uint8_t>> messages;
  net::News news{tick, std::move(joiners)};
  for (const Event& event : events) {
    if (const auto kind = kind_on_the_wire(event.kind)) {
      news.items.push_back({*kind, event.subject, event.other, event.value});
    }
    if (news.items.size() == kMostItemsInAMessage) {
      messages.push_back(net::encode(std::exchange(news, {tick})));
    }
  }
  if (!news.items.empty() || !news.players.empty()) {
    messages.push_back(net::encode(std::move(news)));
  }
  return messages;
}

}  // namespace ghould
