#include "server/world/landmarks.h"

#include <limits>

#include "server/world/route_search.h"

namespace ghould {
namespace {

// Half the range, so that a sum or difference of two distances still fits.
constexpr std::int16_t kMostUnits = std::numeric_limits<std::int16_t>::max() / 2;

}  // namespace

std::int16_t Landmarks::in_units(float metres) {
  return static_cast<std::int16_t>(std::min<float>(std::round(metres / kUnit), kMostUnits));
}

// Each landmark goes to the link that is furthest from those before it. No route leaves its island,
// so every island has a full set of its own.
Landmarks::Landmarks(const NavMesh& mesh, std::size_t count) : distances_(mesh.links().size()) {
  std::vector<std::vector<LinkId>> links_of_island(mesh.island_count());
  for (LinkId link = 0; link < mesh.links().size(); ++link) {
    links_of_island[mesh.polygon(mesh.link(link).to).island].push_back(link);
    distances_[link].fill(kMostUnits);
  }
  RouteSearch search(mesh);
  const auto gap_to_landmarks = [&](LinkId link) { return std::ranges::min(distances_[link]); };
  for (const std::vector<LinkId>& links : links_of_island) {
    for (std::size_t landmark = 0; landmark < std::min(count, links.size()); ++landmark) {
      const Link& site = mesh.link(*std::ranges::max_element(links, {}, gap_to_landmarks));
      search.spread_from(mesh.place_in(site.to, site.middle()));
      search.spread_while([&](const RouteSearch::Step& step) {
        std::int16_t& known = distances_[step.link][landmark];
        known = distances_[mesh.link(step.link).reverse][landmark] =
            std::min(known, in_units(step.distances[1]));
        return true;
      });
    }
  }
}

Landmarks::Bounds Landmarks::bounds_at(const NavMesh& mesh, const Place& place) const {
  Bounds bounds{};
  bounds.at_most.fill(kMostUnits);
  const Polygon& polygon = mesh.polygon(place.polygon);
  for (LinkId link = polygon.first_link; link < polygon.end_any_link; ++link) {
    const std::int16_t gap =
        in_units(glm::distance(plan(place.position), mesh.link(link).middle()));
    for (std::size_t landmark = 0; landmark < kCount; ++landmark) {
      const std::int16_t to_link = distances_[link][landmark];
      bounds.at_least[landmark] =
          std::max(bounds.at_least[landmark], static_cast<std::int16_t>(to_link - gap));
      bounds.at_most[landmark] =
          std::min(bounds.at_most[landmark], static_cast<std::int16_t>(to_link + gap));
    }
  }
  return bounds;
}

}  // namespace ghould
