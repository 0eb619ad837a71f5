#include <deque>

#include <fmt/core.h>

#include "client_stub/library/known_world.h"
#include "protocol/net/wrap.h"
#include "protocol/snapshot/snapshot_reader.h"
#include "server/content/load_stage.h"
#include "server/replication/client_view.h"
#include "tests/bench/benchmarks.h"

namespace ghould {
namespace {

constexpr std::size_t kInView = 200;

// Half stand and half move at 2 to 6 m/s over rolling ground. About once a second each mover picks
// a new heading and a new speed, and eases into both. Now and then anyone starts another clip.
class Throng {
 public:
  explicit Throng(std::uint64_t seed) : random_(seed), motions_(kInView / 2) {
    constexpr float kSide = 60;
    for (EntityId id = 1; id <= kInView; ++id) {
      const Vec2 point(random_.fraction() * kSide, random_.fraction() * kSide);
      states_.push_back({id, 1, on_ground(point), static_cast<Yaw>(random_.next()), 100});
    }
    std::ranges::for_each(motions_, [this](Motion& motion) { choose(motion); });
  }

  std::span<const EntityState> step(Tick now) {
    constexpr std::uint32_t kTicksInAClip = 10 * kDefaultTickRate;
    for (std::size_t mover = 0; mover < motions_.size(); ++mover) {
      move(states_[2 * mover], motions_[mover]);
    }
    for (EntityState& state : states_) {
      if (random_.below(kTicksInAClip) == 0) {
        state.animation = {static_cast<ClipId>(random_.below(3)), now, 1};
      }
    }
    return states_;
  }

 private:
  struct Motion {
    Yaw heading = 0;
    float wanted_speed = 0;
    float speed = 4;
  };

  static Vec3 on_ground(Vec2 point) {
    return at_height(point, std::sin(point.x / 7) * std::cos(point.y / 9));
  }

  void choose(Motion& motion) {
    motion.heading = static_cast<Yaw>(random_.next());
    motion.wanted_speed = 2 + 4 * random_.fraction();
  }

  void move(EntityState& state, Motion& motion) {
    constexpr int kMostTurn = 65'536 / kDefaultTickRate;  // a whole turn in a second
    constexpr float kMostSpeedChange = 8.0F / kDefaultTickRate;
    if (random_.below(kDefaultTickRate) == 0) {
      choose(motion);
    }
    const int turn = std::clamp(net::lead(motion.heading, state.facing), -kMostTurn, kMostTurn);
    state.facing = static_cast<Yaw>(state.facing + turn);
    motion.speed +=
        std::clamp(motion.wanted_speed - motion.speed, -kMostSpeedChange, kMostSpeedChange);
    state.position = on_ground(plan(state.position) + direction_from_yaw(state.facing) *
                                                          (motion.speed / kDefaultTickRate));
  }

  Random random_;
  std::vector<EntityState> states_;
  std::vector<Motion> motions_;
};

bool is_within_a_centimetre(const EntityState& known, const EntityState& truth) {
  return known.id == truth.id && glm::distance(known.position, truth.position) <= 0.01F;
}

struct ViewResult {
  double bytes_per_second = 0;
  double whole_share = 0;  // of snapshots, after which the client had every entity right
  Tick first_whole = 0;    // ticks from joining
};

// The client's acknowledgements take `round_trip` ticks to count. 2% are lost each way.
ViewResult watch_throng(std::uint64_t seed, Tick round_trip) {
  constexpr Tick kJoiningTicks = 5 * kDefaultTickRate;
  constexpr Tick kCountedTicks = 60 * kDefaultTickRate;
  constexpr std::size_t kEnetBytes = 10;
  constexpr std::size_t kRoom = 1172;  // Endpoint::message_room() for a whole datagram
  const Catalog catalog{{{.role = Role::player}, {.role = Role::monster}},
                        std::vector<Catalog::Clip>(3)};
  Throng throng(seed);
  Random link(seed, 1);
  const auto is_lost = [&] { return link.below(50) == 0; };
  Scene scene;
  ClientView view;
  SnapshotWorkspace workspace;
  net::SnapshotReader reader(0);
  client::KnownWorld world;
  std::vector<client::Event> events;
  std::deque<Tick> acknowledgements;

  ViewResult result;
  int received = 0;
  for (Tick now = 1; now <= kJoiningTicks + kCountedTicks; ++now) {
    for (; !acknowledgements.empty() && acknowledgements.front() + round_trip <= now;
         acknowledgements.pop_front()) {
      view.acknowledge(net::wrapped(acknowledgements.front()));
    }
    const auto truth = throng.step(now);
    scene.update(truth, catalog);
    const auto bytes = view.snapshot({.tick = now, .own_place = {truth[0].position}}, scene.items(),
                                     kRoom, workspace);
    const bool counts = now > kJoiningTicks;
    result.bytes_per_second += counts ? static_cast<double>(bytes.size() + kEnetBytes) : 0;
    if (is_lost()) {
      continue;
    }
    world.apply(*reader.read(bytes), catalog, events);
    const bool is_whole = std::ranges::equal(world.entities(), truth, is_within_a_centimetre);
    result.first_whole = is_whole && result.first_whole == 0 ? now : result.first_whole;
    result.whole_share += counts && is_whole ? 1 : 0;
    received += counts ? 1 : 0;
    if (!is_lost()) {
      acknowledgements.push_back(now);
    }
  }
  result.bytes_per_second *= static_cast<double>(kDefaultTickRate) / kCountedTicks;
  result.whole_share /= received;
  return result;
}

}  // namespace

bool bench_view(std::uint64_t seed) {
  constexpr double kMostKilobytes = 14;
  fmt::print(
      "Crowded view: {} entities, half of them moving (target: at most {} kB/s, all whole)\n",
      kInView, kMostKilobytes);
  fmt::print(
      "  Acknowledged after   kB/s   Snapshots with all to 1 cm   The first, from joining\n");
  bool is_met = true;
  for (const Tick round_trip : {1, 3, 6}) {
    const ViewResult result = watch_throng(seed, round_trip);
    const auto milliseconds = [](Tick ticks) { return ticks * 1000 / kDefaultTickRate; };
    fmt::print("  {:15} ms {:6.1f} {:27.1f}% {:22} ms\n", milliseconds(round_trip),
               result.bytes_per_second / 1000, result.whole_share * 100,
               milliseconds(result.first_whole));
    is_met = is_met && result.bytes_per_second <= kMostKilobytes * 1000 && result.whole_share == 1;
  }
  fmt::print("\n");
  return is_met;
}

}  // namespace ghould
