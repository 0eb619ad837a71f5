#include "server/level/body_sizes.h"

#include "protocol/error.h"
#include "server/level/level_hash.h"
#include "server/level/long_bake.h"

namespace ghould {

void add_body_size(Level& level, BodySize body) {
  const NavMesh& nav = *level.nav;
  const BodySize size = nav.at_least_a_player(body);
  if (nav.size(nav.size_nearest(size)) == size) {
    return;
  }
  if (nav.size_count() == kMaxSizes) {
    throw Error(
        "a level may have at most {} body sizes besides the bake's own. Give some types the same "
        "'radius' and 'height'",
        kMaxSizes - 1);
  }
  BakeSettings settings = level.settings;
  settings.agent_radius = size.radius;
  settings.agent_height = size.height;
  level.nav = std::make_shared<const NavMesh>(
      nav.with_size(bake_with_aids(level.name, level.geometry, settings, level.markers, &nav)));
  level.hash = hash_level(level);
}

}  // namespace ghould
