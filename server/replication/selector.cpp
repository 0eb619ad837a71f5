#include "server/replication/selector.h"

#include <algorithm>

namespace ghould {
namespace {

constexpr std::size_t kMostOverdue = 96;
constexpr std::size_t kMostNearest = net::kMaxFrameEntities - kMostOverdue;

// In metres, but a teammate matters as much as a monster that is far nearer.
float distance_to(const net::Record& record, Vec3 viewer) {
  constexpr float kPlayerFactor = 1.0F / 16;
  const Vec3 position(record.fields[net::Record::x], record.fields[net::Record::y],
                      record.fields[net::Record::z]);
  return glm::distance(position * (1 / net::Record::kStepsPerMetre), viewer) *
         (record.type == kPlayerType ? kPlayerFactor : 1);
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
  const std::size_t taken = take(frame, task, writer, room_left);
  // Looking only a little beyond the last one taken spares sorting a whole level of monsters.
  const float reached = taken < candidates_.size() ? candidates_[taken].rank : task.near_reach;
  task.near_reach = std::min(reached * 1.1F + 1, kEverywhere);

  room_left += room - room / 2;
  rank_overdue(task, frame.header.tick);
  take(frame, task, writer, room_left);
  std::ranges::sort(frame.tracks, {}, [](const net::Track& track) { return track.record.id; });
}

void Selector::rank_nearest(const Task& task, Vec3 viewer) {
  distances_.resize(task.relevant.size());
  candidates_.clear();
  for (std::uint32_t index = 0; index < task.relevant.size(); ++index) {
    distances_[index] = distance_to(task.relevant[index], viewer);
    if (distances_[index] <= task.near_reach) {
      candidates_.push_back({distances_[index], index});
    }
  }
  keep_best(kMostNearest);
}

void Selector::rank_overdue(const Task& task, Tick now) {
  candidates_.clear();
  float worst_kept = 0;  // which leaves out those already in the frame
  for (std::uint32_t index = 0; index < task.relevant.size(); ++index) {
    const float rank =
        -static_cast<float>(now - task.last_sent[index]) * weight_at(distances_[index]);
    if (rank < worst_kept) {
      candidates_.push_back({rank, index});
      if (candidates_.size() == 4 * kMostOverdue) {
        keep_best(kMostOverdue);
        worst_kept = candidates_.back().rank;
      }
    }
  }
  keep_best(kMostOverdue);
}

void Selector::keep_best(std::size_t count) {
  if (candidates_.size() > count) {
    std::ranges::nth_element(candidates_, candidates_.begin() + static_cast<int>(count), {},
                             &Candidate::rank);
    candidates_.resize(count);
  }
  std::ranges::sort(candidates_, {}, &Candidate::rank);
}

std::size_t Selector::take(net::Frame& frame, const Task& task, net::SnapshotWriter& writer,
                           std::size_t& room) const {
  std::size_t taken = 0;
  for (; taken < candidates_.size(); ++taken) {
    const std::uint32_t index = candidates_[taken].index;
    const std::size_t cost = writer.cost(task.relevant[index], frame.header.tick, task.baseline);
    if (cost > room) {
      break;
    }
    room -= cost;
    frame.tracks.push_back({task.relevant[index]});
    task.last_sent[index] = frame.header.tick;
  }
  return taken;
}

}  // namespace ghould
