#include "server/world/sightlines.h"

#include <algorithm>
#include <bit>
#include <span>

namespace ghould {
namespace {

void remember(PanelId panel, std::span<PanelId> cover) {
  for (PanelId& older : cover) {
    std::swap(older, panel);
  }
}

}  // namespace

void Sightlines::clear() {
  sheaf_.clear();
  drop_moves();
}

void Sightlines::add_move(Vec3 from, Vec3 to, Sheaf::Lines sights) {
  moves_[move_count_++] = {from, to, sights};
}

bool Sightlines::is_any_clear(const World& world, std::span<PanelId> cover) {
  Sheaf::Lines open = sheaf_.all();
  const auto moves = std::span(moves_).first(move_count_);
  for (Move& move : moves) {
    move.own = sheaf_.add(move.from, move.to);
  }

  for (const PanelId id : cover) {
    if (open == 0 || id == kNoPanel) {
      break;
    }
    open &= ~stopped_by(world.rays.panels()[id], world);
  }
  while (open != 0) {
    const int line = std::countr_zero(open);
    Sheaf::Lines tried = Sheaf::Lines{1} << line;
    auto obstacle =
        world.rays.any_obstacle(sheaf_.from(line), sheaf_.to(line), world.doors.states());
    const auto move =
        std::ranges::find_if(moves, [&](const Move& one) { return (one.sights & tried) != 0; });
    if (!obstacle && move != moves.end()) {
      obstacle = world.rays.any_obstacle(move->from, move->to, {});
      tried = move->sights;
    }
    if (!obstacle) {
      return true;
    }
    open &= ~tried;
    if (*obstacle != kNoPanel) {
      open &= ~stopped_by(world.rays.panels()[*obstacle], world);
      remember(*obstacle, cover);
    }
  }
  return false;
}

Sheaf::Lines Sightlines::stopped_by(const Panel& panel, const World& world) const {
  if (panel.door != kNoDoor) {
    return world.doors.is_shut(panel.door) ? sheaf_.lines_through(panel) : 0;
  }
  Sheaf::Lines stopped = sheaf_.lines_through(panel);
  for (const Move& move : std::span(moves_).first(move_count_)) {
    stopped |= (stopped & move.own) != 0 ? move.sights : 0;
  }
  return stopped;
}

}  // namespace ghould
