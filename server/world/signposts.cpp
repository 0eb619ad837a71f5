#include "server/world/signposts.h"

#include <algorithm>
#include <utility>

#include "server/world/route_search.h"

namespace ghould {
namespace {

constexpr float kUnitsInMetre = 8;
constexpr float kFurthestHub = 0xffff / kUnitsInMetre;
// No sign is put up where an earlier hub gives a way that is within this factor of the shortest.
constexpr float kToleratedDetour = 1.02F;
constexpr std::uint32_t kRounding = 2;  // units

std::uint16_t units_of(float metres) {
  return static_cast<std::uint16_t>(std::ceil(std::min(metres, kFurthestHub) * kUnitsInMetre));
}

// One of each link and its reverse. Narrow ones come first, since the routes through those pass
// near their middles. They are shuffled, so that the first hubs lie all over the level.
std::vector<LinkId> hub_sites(const NavMesh& mesh) {
  std::vector<LinkId> sites;
  for (LinkId link = 0; link < mesh.links().size(); ++link) {
    if (link < mesh.link(link).reverse) {
      sites.push_back(link);
    }
  }
  std::ranges::sort(sites, {}, [&](LinkId id) {
    const Link& link = mesh.link(id);
    return std::pair(units_of(glm::distance(link.left, link.right)), Random(id).next());
  });
  return sites;
}

}  // namespace

class Signposts::Pointer {
 public:
  static constexpr Units kNowhere = 1U << 30U;

  Pointer() = default;
  Pointer(Units distance, StepId step) : bits_(std::uint64_t{distance} << 32U | step) {}

  Units distance() const { return static_cast<Units>(bits_ >> 32U); }
  StepId step() const { return static_cast<StepId>(bits_); }
  bool operator<(const Pointer& other) const { return bits_ < other.bits_; }

 private:
  std::uint64_t bits_ = std::uint64_t{kNowhere} << 32U;
};

// It is as large as the mesh, so each thread has one for all its matches.
struct Signposts::Scratch {
  static Scratch& of(const NavMesh& mesh) {
    constexpr std::size_t kManyExits = 64;
    thread_local Scratch scratch;
    scratch.to_hub.resize(std::max(scratch.to_hub.size(), mesh.links().size()));
    scratch.steps_to.resize(std::max(scratch.steps_to.size(), mesh.polygons().size()));
    scratch.to_exit.reserve(kManyExits);
    return scratch;
  }

  std::vector<Pointer> to_hub;  // to nowhere, but between note_hubs and forget_hubs
  // By polygon. It is never cleared: an entry counts only if that step of the way leads there.
  std::vector<std::uint32_t> steps_to;
  std::vector<std::array<Units, 3>> to_exit;
};

// Gives `visit` the hub of each of the polygon's signs, and a Pointer to it from `point`, until
// that returns true.
template <typename Visit>
bool Signposts::any_sign(PolygonId polygon, Vec2 point, Visit visit) const {
  const Polygon& shape = mesh_.polygon(polygon);
  auto& to_exit = Scratch::of(mesh_).to_exit;
  to_exit.clear();
  for (LinkId id = shape.first_link; id < shape.end_any_link; ++id) {
    const Link& exit = mesh_.link(id);
    to_exit.push_back({units_of(glm::distance(point, exit.left)),
                       units_of(glm::distance(point, exit.middle())),
                       units_of(glm::distance(point, exit.right))});
  }
  for (const Sign& sign : signs_[polygon]) {
    const auto& near = to_exit[sign.exit];
    const Units distance = std::min(
        {near[0] + sign.distances[0], near[1] + sign.distances[1], near[2] + sign.distances[2]});
    if (visit(sign.hub, Pointer(distance, sign.step))) {
      return true;
    }
  }
  return false;
}

void Signposts::note_hubs(PolygonId polygon, Vec2 point) const {
  auto& to_hub = Scratch::of(mesh_).to_hub;
  any_sign(polygon, point, [&](HubId hub, Pointer pointer) {
    to_hub[hub] = std::min(to_hub[hub], pointer);
    return false;
  });
}

void Signposts::forget_hubs(PolygonId polygon) const {
  auto& to_hub = Scratch::of(mesh_).to_hub;
  for (const Sign& sign : signs_[polygon]) {
    to_hub[sign.hub] = {};
  }
}

Signposts::Signposts(const NavMesh& mesh) : mesh_(mesh), signs_(mesh.polygons().size()) {
  RouteSearch search(mesh);
  for (HubId hub = 0; const LinkId site : hub_sites(mesh)) {
    put_up(hub++, spread_until_served(site, search));
  }
  for (std::vector<Sign>& signs : signs_) {
    signs.shrink_to_fit();
  }
  steps_.shrink_to_fit();
}

// Goes out from the middle of `site`, as far as no earlier hub serves.
std::vector<Signposts::Arrival> Signposts::spread_until_served(LinkId site,
                                                               RouteSearch& search) const {
  const Link& entry = mesh_.link(site);
  const float half_width = glm::distance(entry.left, entry.right) / 2;
  std::vector<Arrival> arrivals{{site, 0, {half_width, 0, half_width}}};
  std::vector<std::uint32_t> arrival_of_step;
  const auto& to_hub = Scratch::of(mesh_).to_hub;
  note_hubs(entry.to, entry.middle());
  search.spread_from(mesh_.place_in(entry.to, entry.middle()));
  search.spread_while([&](const RouteSearch::Step& step) {
    const Link& link = mesh_.link(step.link);
    const Units good_enough = units_of(step.distances[1] * kToleratedDetour) + kRounding;
    const auto serves = [&](HubId earlier, Pointer pointer) {
      return to_hub[earlier].distance() + pointer.distance() <= good_enough;
    };
    if (step.distances[1] > kFurthestHub || any_sign(link.to, link.middle(), serves)) {
      return false;
    }
    arrival_of_step.resize(search.size());
    arrival_of_step[step.id] = static_cast<std::uint32_t>(arrivals.size());
    arrivals.push_back(
        {step.link, step.before ? arrival_of_step[*step.before] : 0, step.distances});
    return true;
  });
  forget_hubs(entry.to);
  return arrivals;
}

// Each arrival gets a sign that points back over its link.
void Signposts::put_up(HubId hub, std::span<const Arrival> arrivals) {
  std::vector<StepId> branch_size(arrivals.size(), 1);
  for (std::size_t index = arrivals.size() - 1; index > 0; --index) {
    branch_size[arrivals[index].before] += branch_size[index];
  }
  std::vector<StepId> own(arrivals.size(), static_cast<StepId>(steps_.size()));
  std::vector<StepId> next_free(arrivals.size());
  steps_.resize(steps_.size() + arrivals.size());
  for (std::size_t index = 0; index < arrivals.size(); ++index) {
    const auto& [crossed, before, distances] = arrivals[index];
    if (index > 0) {
      own[index] = std::exchange(next_free[before], next_free[before] + branch_size[index]);
    }
    next_free[index] = own[index] + 1;
    const Link& link = mesh_.link(crossed);
    steps_[own[index]] = {link.reverse, index > 0 ? own[before] : kAtHub};
    signs_[link.to].push_back(
        {hub,
         own[index],
         static_cast<std::uint16_t>(link.reverse - mesh_.polygon(link.to).first_link),
         {units_of(distances[2]), units_of(distances[1]), units_of(distances[0])}});
  }
}

std::optional<float> Signposts::way(const Place& from, const Place& to, float least_length,
                                    std::vector<LinkId>& links) const {
  const auto& to_hub = Scratch::of(mesh_).to_hub;
  note_hubs(from.polygon, plan(from.position));
  Pointer best;
  StepId from_step = 0;
  any_sign(to.polygon, plan(to.position), [&](HubId hub, Pointer pointer) {
    const Pointer through(to_hub[hub].distance() + pointer.distance(), pointer.step());
    from_step = through < best ? to_hub[hub].step() : from_step;
    best = std::min(best, through);
    return false;
  });
  forget_hubs(from.polygon);
  const float length = static_cast<float>(best.distance()) / kUnitsInMetre;
  if (best.distance() >= Pointer::kNowhere || length < least_length) {
    return std::nullopt;
  }
  join_ways(from.polygon, from_step, to.polygon, best.step(), links);
  return length;
}

// Both ways lead to one hub. They may meet before it, and the rest would be there and back again.
void Signposts::join_ways(PolygonId from, StepId from_step, PolygonId to, StepId to_step,
                          std::vector<LinkId>& links) const {
  auto& steps_to = Scratch::of(mesh_).steps_to;
  links.clear();
  steps_to[from] = 0;
  for (Step step = steps_[from_step]; step.next != kAtHub; step = steps_[step.next]) {
    links.push_back(step.link);
    steps_to[mesh_.link(step.link).to] = static_cast<std::uint32_t>(links.size());
  }
  const auto to_hub = static_cast<std::uint32_t>(links.size());
  const auto is_on_first_way = [&](PolygonId polygon) {
    const std::uint32_t steps = steps_to[polygon];
    return steps <= to_hub && (steps == 0 ? from : mesh_.link(links[steps - 1]).to) == polygon;
  };
  for (; !is_on_first_way(to); to_step = steps_[to_step].next) {
    const Link& link = mesh_.link(steps_[to_step].link);
    links.push_back(link.reverse);
    to = link.to;
  }
  std::reverse(links.begin() + to_hub, links.end());
  links.erase(links.begin() + steps_to[to], links.begin() + to_hub);
}

}  // namespace ghould
