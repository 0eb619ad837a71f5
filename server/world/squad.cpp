#include "server/world/squad.h"

#include <algorithm>
#include <bit>

namespace ghould {
namespace {

using lanes::all;
using lanes::Floats;
using lanes::Truths;
using lanes::Vectors;

// The most that others can push an agent, in strides. On its way it is under 1, so the agent always
// gains ground and no doorway can jam. Round a player it is over 1, so that latecomers queue.
constexpr float kPushOnTheWay = 0.92F;
constexpr float kPushNearBeacon = 1.5F;
// A queue reaches this many metres from the player. Further back, a chaser keeps its speed.
constexpr float kQueueLength = 4;
constexpr float kQueueStopsAt = 1;  // radii a second of push
constexpr float kPatienceSeconds = 1;
// Those within this many radii of their place still lean a little, to get in where there is room.
constexpr float kSecondRank = 2.2F;
constexpr float kSecondRanksPatience = 0.5F;
constexpr float kSidestep = 0.15F;
// An agent that faces a wall more squarely than this has lost sight of its corner.
constexpr float kGrazing = 0.05F;
constexpr float kTiny = 1e-9F;

// The four flags of a Course are read as one lane.
[[gnu::always_inline]] inline Truths flagged(const std::array<Course, Squad::kSize>& courses,
                                             Course flag) {
  return (__builtin_bit_cast(lanes::Integers, courses) & std::bit_cast<std::int32_t>(flag)) != 0;
}

[[gnu::always_inline]] inline Vectors at_most(const Vectors& vectors, const Floats& most) {
  return vectors * (most / lanes::max(most + kTiny, length(vectors)));
}

// Adds a sidestep of `share` times any push from ahead, so that agents pass and do not wrestle.
[[gnu::always_inline]] inline Vectors with_sidestep(const Vectors& push, const Vectors& heading,
                                                    const Floats& share) {
  const Vectors left{heading.z, -heading.x};
  const Floats against = lanes::max(all(0), -dot(push, heading)) * share;
  return push + left * (dot(push, left) > 0 ? against : -against);
}

}  // namespace

void Squad::stand(std::size_t slot, const Facet& facet, Vec2 where) {
  constexpr float kFar = 1e6F;
  float nearest = kFar;
  float next_nearest = kFar;
  std::size_t edge = 0;
  for (std::size_t lane = 0; lane < facet.lane_count; ++lane) {
    const float gap = -facet.outline.distance_outside(lane, where);
    edge = gap < nearest ? lane : edge;
    next_nearest = std::min(next_nearest, std::max(nearest, gap));
    nearest = std::min(nearest, gap);
  }
  point.set(slot, where);
  foothold.height[slot] = facet.height_at(where);
  height[slot] = foothold.height[slot];
  foothold.centre.set(slot, where);
  foothold.radius_squared[slot] = next_nearest * std::abs(next_nearest);
  foothold.slope.set(slot, facet.slope);
  foothold.outward.set(slot, facet.outline.outward(edge));
  foothold.to_edge[slot] = nearest;
  foothold.edge_is_wall[slot] = -((facet.plain_walls >> edge) & 1);
}

GHOULD_WIDE_VECTORS void Squad::steer(float seconds) {
  const Truths moves = flagged(course, {.has_route = true}) & (stride > 0);
  const Truths follows = flagged(course, {.goal_is_live = true});
  const Truths queues = moves & follows & flagged(course, {.corner_is_goal = true});

  corner = either(queues, beacon_point, corner);
  to_corner = length(corner - point);
  const Vectors heading = (corner - point) * (1 / lanes::max(to_corner, all(kTiny)));
  facing = either(moves & (to_corner > 0), heading, facing);
  const Floats room = to_corner + length(beacon_point - corner) - radius - beacon_radius;
  // In a queue it stops at once for a push from ahead, and starts again slowly. If each leant on
  // the next, the front would be crushed and the whole queue would shake.
  const Floats held_back = -dot(push, heading) / (radius * (kQueueStopsAt * seconds) + kTiny);
  const Floats fading = patience * (1 - seconds / kPatienceSeconds);
  const Floats most_patience = room < radius * kSecondRank ? all(kSecondRanksPatience) : all(1);
  patience = (queues & (room < kQueueLength))
                 ? lanes::min(lanes::max(held_back, fading), most_patience)
                 : all(0);
  advance = follows ? lanes::min(lanes::max(room, -stride), stride * (1 - patience)) : stride;

  const Floats most_push = (queues ? all(kPushNearBeacon) : all(kPushOnTheWay)) * stride;
  step = heading * advance +
         with_sidestep(at_most(push, most_push), heading, queues ? all(0) : all(kSidestep));
  // Nobody is pushed into the player.
  const Floats too_far = lanes::max(dot(step, heading) - lanes::max(room, -stride), all(0));
  step = step - heading * (queues ? too_far : all(0));
}

GHOULD_WIDE_VECTORS void Squad::take_plain_steps(bool checks_corners) {
  const Truths moves = flagged(course, {.has_route = true}) & (stride > 0);
  const Truths nears_goal = flagged(course, {.corner_is_goal = true}) &
                            ~flagged(course, {.goal_is_live = true}) & (to_corner <= radius);
  const Truths is_at_corner = (to_corner <= lanes::max(advance, all(0))) | nears_goal;

  step = at_most(step, stride);
  const Floats beyond = dot(point - foothold.centre + step, foothold.outward) - foothold.to_edge;
  const Truths meets_edge = beyond > kEdgeTolerance / 2;
  const Vectors taken = step - foothold.outward * (meets_edge ? beyond : all(0));
  const Truths slides = foothold.edge_is_wall &
                        (dot(facing, foothold.outward) < (checks_corners ? kGrazing : 1)) &
                        ~loses_ground(dot(step, facing), dot(taken, facing));
  const Vectors offset = point + taken - foothold.centre;
  const Truths is_plain = moves & ~is_at_corner & (~meets_edge | slides) &
                          (dot(offset, offset) < foothold.radius_squared);

  point = either(is_plain, point + taken, point);
  height = is_plain ? foothold.height + dot(foothold.slope, offset) : height;
  left_over = lanes::any_bits(moves & ~is_plain & lanes::kBits);
}

}  // namespace ghould
