#include "server/replication/selector.h"

#include <algorithm>

namespace ghould {
namespace {

constexpr std::size_t kMostOverdue = 96;
constexpr std::size_t kMostNearest = net::kMaxFrameEntities - kMostOverdue;

// In metres, but a teammate matters as much as a monster that is far nearer. So does a door that
// the client may have wrong, since its prediction depends on that.
float distance_to(const Scene::Item& item, const EntityLedger::Entry& entry, Vec3 viewer) {
  constexpr float kPlayerFactor = 1.0F / 16;
  constexpr float kDoorFactor = 1.0F / 4;
  const net::Record::Fields& fields = item.record.fields;
  const Vec3 position(fields[net::Record::x], fields[net::Record::y], fields[net::Record::z]);
  const float factor = item.role == Role::player                        ? kPlayerFactor
                       : item.role == Role::door && !entry.is_confirmed ? kDoorFactor
                                                                        : 1;
  return glm::distance(position * (1 / net::Record::kStepsPerMetre), viewer) * factor;
}

// From 4 close by down to 1, so the furthest entity waits at most four times as long as any other.
float weight_at(float distance) {
  constexpr float kHalfway = 30;
  return 1 + 3 * kHalfway / (kHalfway + distance);
}

}  // namespace

void Selector::fill(net::Frame& frame, const Task& task, net::SnapshotWriter& writer) {
  const std::size_t room = task.max_bytes - net::SnapshotWriter::overhead(frame, task.baseline);
  frame.tracks.clear();

  std::size_t room_left = room / 2;
  rank_nearest(task, frame.header.own_place.position);
  auto left_out = take(nearest_, frame, task, writer, room_left);

  room_left += room - room / 2;
  rank_overdue(task, frame.header.tick);
  take(overdue_, frame, task, writer, room_left);
  left_out = take(left_out, frame, task, writer, room_left);
  std::ranges::sort(frame.tracks, {}, [](const net::Track& track) { return track.record.id; });

  // Looking only a little beyond the last one taken spares sorting a whole level of monsters.
  const float reached = !left_out.empty() ? left_out.front().rank : task.near_reach;
  task.near_reach = std::min(reached * 1.1F + 1, kEverywhere);
}

void Selector::rank_nearest(const Task& task, Vec3 viewer) {
  distances_.resize(task.items.size());
  nearest_.clear();
  for (const std::uint32_t index : task.wanted) {
    distances_[index] = distance_to(task.items[index], task.entries[index], viewer);
    if (distances_[index] <= task.near_reach) {
      nearest_.push_back({distances_[index], index});
    }
  }
  keep_best(nearest_, kMostNearest);
}

void Selector::rank_overdue(const Task& task, Tick now) {
  overdue_.clear();
  float worst_kept = 0;  // which leaves out those already in the frame
  for (const std::uint32_t index : task.wanted) {
    const EntityLedger::Entry& entry = task.entries[index];
    const float rank = -static_cast<float>(now - entry.last_sent) * weight_at(distances_[index]);
    // A projectile that is sent now and then would only flicker.
    if (rank < worst_kept && !entry.is_confirmed && task.items[index].role != Role::projectile) {
      overdue_.push_back({rank, index});
      if (overdue_.size() == 4 * kMostOverdue) {
        keep_best(overdue_, kMostOverdue);
        worst_kept = overdue_.back().rank;
      }
    }
  }
  keep_best(overdue_, kMostOverdue);
}

void Selector::keep_best(std::vector<Candidate>& candidates, std::size_t count) {
  if (candidates.size() > count) {
    std::ranges::nth_element(candidates, candidates.begin() + static_cast<int>(count), {},
                             &Candidate::rank);
    candidates.resize(count);
  }
  std::ranges::sort(candidates, {}, &Candidate::rank);
}

std::span<const Selector::Candidate> Selector::take(std::span<const Candidate> candidates,
                                                    net::Frame& frame, const Task& task,
                                                    net::SnapshotWriter& writer,
                                                    std::size_t& room) {
  const Tick now = frame.header.tick;
  for (; !candidates.empty(); candidates = candidates.subspan(1)) {
    const Scene::Item& item = task.items[candidates.front().index];
    EntityLedger::Entry& entry = task.entries[candidates.front().index];
    if (entry.last_sent == now) {
      continue;
    }
    const std::size_t cost = writer.cost(item.record, now, task.baseline);
    if (cost > room) {
      break;
    }
    room -= cost;
    frame.tracks.push_back({item.record});
    entry.note_sent(now, item.role);
  }
  return candidates;
}

}  // namespace ghould
