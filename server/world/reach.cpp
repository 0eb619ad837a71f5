#include "server/world/reach.h"

#include <algorithm>
#include <numeric>

namespace ghould {

Reach::Reach(const NavMesh& mesh, const Doors& doors)
    : mesh_(mesh), doors_(doors), flooded_(mesh.room_count()), allowed_rooms_(mesh.room_count()) {
  for (const Link& link : mesh.links()) {
    if (link.door != kNoDoor && !link.joins_passage) {
      const Polygon& outside = mesh.polygon(mesh.link(link.reverse).to);
      thresholds_.push_back({link.door, outside.door, outside.room, mesh.polygon(link.to).room});
    }
  }
  for (const bool opens_doors : {false, true}) {
    zones_[opens_doors].resize(mesh.room_count());
    join_rooms(zones_[opens_doors], opens_doors);
  }
}

// Union-find, in which a room's parent is always a lower room.
void Reach::join_rooms(Zones& zones, bool opens_doors) const {
  std::iota(zones.begin(), zones.end(), 0);
  const auto root = [&](RoomId room) {
    while (zones[room] != room) {
      room = zones[room] = zones[zones[room]];
    }
    return room;
  };
  for (const Threshold& threshold : thresholds_) {
    if (opens_doors ||
        !(doors_.is_shut(threshold.door) || doors_.is_shut(threshold.outside_door))) {
      const RoomId one = root(threshold.outside);
      const RoomId other = root(threshold.inside);
      zones[std::max(one, other)] = std::min(one, other);
    }
  }
  for (RoomId& zone : zones) {
    zone = zones[zone];
  }
}

const Reach::Zones& Reach::zones_for(Walker walker) {
  if (!walker.opens_doors && doors_version_ != doors_.version()) {
    doors_version_ = doors_.version();
    flooded_for_.reset();
    join_rooms(zones_[0], false);
  }
  return zones_[walker.opens_doors];
}

const Reach::Zones& Reach::flood(Walker from) {
  const Zones& zones = zones_for(from);
  const std::pair start{zones[from.room], from.opens_doors};
  if (std::exchange(flooded_for_, start) == start) {
    return zones;
  }
  std::ranges::fill(flooded_, 0);
  flooded_[start.first] = 1;
  for (bool grew = true; std::exchange(grew, false);) {
    for (const Passage& passage : mesh_.passages()) {
      std::uint8_t& beyond = flooded_[zones[mesh_.room_of(passage.end)]];
      if (beyond == 0 && flooded_[zones[mesh_.room_of(passage.start)]] != 0) {
        beyond = 1;
        grew = true;
      }
    }
  }
  return zones;
}

bool Reach::connects_rooms(Walker from, RoomId to) {
  const Zones& zones = zones_for(from);
  if (zones[from.room] == zones[to] || mesh_.passages().empty()) {
    return zones[from.room] == zones[to];
  }
  return flooded_[flood(from)[to]] != 0;
}

std::optional<Place> Reach::random_place(Walker from, Random& random) {
  if (mesh_.doors().empty() && mesh_.passages().empty()) {
    return mesh_.random_place_in_room(from.room, random);
  }
  // Mostly it can reach most of its island, and a lucky draw spares a look at every room.
  constexpr int kDraws = 4;
  for (int draw = 0; draw < kDraws; ++draw) {
    const Place place = mesh_.random_place(mesh_.island_of_room(from.room), random);
    if (const RoomId room = mesh_.room_of(place);
        mesh_.room_area(room) > 0 && connects(from, room)) {
      return place;
    }
  }
  const Zones& zones = flood(from);
  const auto room = random.weighted(mesh_.room_count(), [&](RoomId candidate) {
    return flooded_[zones[candidate]] != 0 ? mesh_.room_area(candidate) : 0;
  });
  return room ? std::optional(mesh_.random_place_in_room(*room, random)) : std::nullopt;
}

Place Reach::nearest_place(Walker from, Vec3 point) {
  std::ranges::transform(flood(from), allowed_rooms_.begin(),
                         [&](RoomId zone) { return flooded_[zone]; });
  return mesh_.nearest_in_rooms(allowed_rooms_, point);
}

}  // namespace ghould
