#include "server/world/signposts.h"

#include <algorithm>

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
  Pointer(Units distance, SignId sign) : bits_(std::uint64_t{distance} << 32U | sign) {}

  Units distance() const { return static_cast<Units>(bits_ >> 32U); }
  SignId sign() const { return static_cast<SignId>(bits_); }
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
  for (SignId id = 0; const Sign& sign : signs_[polygon]) {
    const auto& near = to_exit[sign.exit - shape.first_link];
    const Units distance = std::min(
        {near[0] + sign.distances[0], near[1] + sign.distances[1], near[2] + sign.distances[2]});
    if (visit(sign.hub, Pointer(distance, id++))) {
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
    add_hub(hub++, site, search);
  }
  for (std::vector<Sign>& signs : signs_) {
    signs.shrink_to_fit();
  }
}

// Beyond a link that a search from the hub has crossed, and pointing back over it.
Signposts::SignId Signposts::put_up(HubId hub, LinkId crossed, SignId next, Vec3 distances) {
  const Link& link = mesh_.link(crossed);
  signs_[link.to].push_back(
      {hub,
       link.reverse,
       next,
       {units_of(distances[2]), units_of(distances[1]), units_of(distances[0])}});
  return static_cast<SignId>(signs_[link.to].size() - 1);
}

void Signposts::add_hub(HubId hub, LinkId site, RouteSearch& search) {
  const Link& entry = mesh_.link(site);
  const float half_width = glm::distance(entry.left, entry.right) / 2;
  if (signs_[entry.to].size() == kAtHub) {
    return;
  }
  note_hubs(entry.to, entry.middle());
  const SignId at_hub = put_up(hub, site, kAtHub, {half_width, 0, half_width});

  Scratch& scratch = Scratch::of(mesh_);
  std::vector<SignId> sign_of_step;
  search.spread_from(mesh_.place_in(entry.to, entry.middle()));
  search.spread_while([&](const RouteSearch::Step& step) {
    const Link& link = mesh_.link(step.link);
    const Units good_enough = units_of(step.distances[1] * kToleratedDetour) + kRounding;
    const auto serves = [&](HubId earlier, Pointer pointer) {
      return scratch.to_hub[earlier].distance() + pointer.distance() <= good_enough;
    };
    if (step.distances[1] > kFurthestHub || signs_[link.to].size() == kAtHub ||
        any_sign(link.to, link.middle(), serves)) {
      return false;
    }
    sign_of_step.resize(search.size());
    sign_of_step[step.id] =
        put_up(hub, step.link, step.before ? sign_of_step[*step.before] : at_hub, step.distances);
    return true;
  });
  forget_hubs(entry.to);
}

std::optional<float> Signposts::way(const Place& from, const Place& to, float least_length,
                                    std::vector<LinkId>& links) const {
  const auto& to_hub = Scratch::of(mesh_).to_hub;
  note_hubs(from.polygon, plan(from.position));
  Pointer best;
  any_sign(to.polygon, plan(to.position), [&](HubId hub, Pointer pointer) {
    best = std::min(best, {to_hub[hub].distance() + pointer.distance(), pointer.sign()});
    return false;
  });
  const float length = static_cast<float>(best.distance()) / kUnitsInMetre;
  const bool is_found = best.distance() < Pointer::kNowhere && length >= least_length;
  if (is_found) {
    const HubId hub = signs_[to.polygon][best.sign()].hub;
    join_ways(from.polygon, to_hub[hub].sign(), to.polygon, best.sign(), links);
  }
  forget_hubs(from.polygon);
  return is_found ? std::optional(length) : std::nullopt;
}

// Both ways lead to one hub. They may meet before it, and the rest would be there and back again.
void Signposts::join_ways(PolygonId from, SignId from_sign, PolygonId to, SignId to_sign,
                          std::vector<LinkId>& links) const {
  auto& steps_to = Scratch::of(mesh_).steps_to;
  links.clear();
  steps_to[from] = 0;
  for (const Sign* sign = &signs_[from][from_sign]; sign->next != kAtHub;) {
    const PolygonId beyond = mesh_.link(sign->exit).to;
    links.push_back(sign->exit);
    steps_to[beyond] = static_cast<std::uint32_t>(links.size());
    sign = &signs_[beyond][sign->next];
  }
  const auto to_hub = static_cast<std::uint32_t>(links.size());
  const auto is_on_first_way = [&](PolygonId polygon) {
    const std::uint32_t steps = steps_to[polygon];
    return steps <= to_hub && (steps == 0 ? from : mesh_.link(links[steps - 1]).to) == polygon;
  };
  while (!is_on_first_way(to)) {
    const Sign& sign = signs_[to][to_sign];
    links.push_back(mesh_.link(sign.exit).reverse);
    to = mesh_.link(sign.exit).to;
    to_sign = sign.next;
  }
  std::reverse(links.begin() + to_hub, links.end());
  links.erase(links.begin() + steps_to[to], links.begin() + to_hub);
}

}  // namespace ghould
