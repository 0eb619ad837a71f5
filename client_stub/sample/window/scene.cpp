#include "client_stub/sample/window/scene.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "client_stub/sample/window/figure_painter.h"
#include "client_stub/sample/window/floor_painter.h"
#include "client_stub/sample/window/round_panel.h"
#include "client_stub/sample/window/thought_painter.h"

namespace ghould::sample {
namespace {

// A light or a label can reach the screen from this far beyond its edge.
constexpr float kFigureMargin = 15;

std::optional<net::Thought> thought_of(std::span<const net::Thought> thoughts, EntityId id) {
  const auto found = std::ranges::find(thoughts, id, &net::Thought::id);
  return found != thoughts.end() ? std::optional(*found) : std::nullopt;
}

}  // namespace

Scene::Scene(const client::Client& connection, const Help& help)
    : connection_(connection),
      session_(connection.session()),
      floors_(*session_.nav),
      openings_(floors_, connection.doors()),
      effects_(session_),
      hud_(connection, help) {}

void Scene::show(const client::Picture& picture, const Place& viewpoint, float seconds) {
  roster_.update(connection_, picture);
  round_ = rounds_.read(connection_.mode_state());
  hud_.set_in_rounds(round_ != nullptr);
  hud_.advance(seconds);
  effects_.advance(seconds, figures_);
  openings_.advance(seconds, connection_.doors());
  presence_.advance(seconds, picture.entities);
  for (const client::Event& event : picture.events) {
    hud_.note(event, roster_);
    effects_.note(event);
  }

  floors_.look_from(viewpoint);
  // Things lie under bodies and bodies under the living, and no monster hides a player.
  std::vector<const Presence::Entry*> from_below;
  for (const auto& [id, entry] : presence_.entries()) {
    from_below.push_back(&entry);
  }
  std::ranges::stable_sort(from_below, {}, [&](const Presence::Entry* entry) {
    const EntityState& state = entry->drawn.state;
    return std::tuple(session_.catalog.types.at(state.type).role != Role::thing, state.health > 0,
                      state.type == kPlayerType);
  });
  figures_.clear();
  for (const Presence::Entry* entry : from_below) {
    if (std::optional<Figure> figure = figure_of(*entry)) {
      figures_.push_back(std::move(*figure));
    }
  }
}

void Scene::draw(Canvas& canvas, std::string_view prompt) {
  const DoorStates& doors = connection_.doors();
  draw_floors(canvas, camera_, floors_);
  lighting_.apply(canvas, camera_, *session_.nav, doors, figures_);
  draw_thoughts(canvas, camera_, *session_.nav, doors, figures_);
  openings_.draw(canvas, camera_);
  draw_figures(canvas, camera_, figures_);
  effects_.draw(canvas, camera_, figures_, doors);
  hud_.draw(canvas, figures_, prompt);
  if (round_ != nullptr) {
    draw_round(canvas, camera_, connection_, *round_, figures_);
  }
}

std::optional<Figure> Scene::figure_of(const Presence::Entry& entry) const {
  const EntityState& state = entry.drawn.state;
  const Catalog::Type& type = session_.catalog.types.at(state.type);
  // A projectile is fired and it lands, and neither is gradual.
  const bool is_sudden = type.role == Role::projectile;
  if (type.role == Role::door || (is_sudden && !entry.in_picture)) {
    return std::nullopt;
  }
  std::optional<net::Thought> thought = thought_of(connection_.thoughts(), state.id);
  const float senses = thought ? std::max(thought->sight_range, thought->circle) : 0;
  if (!camera_.view(std::max(kFigureMargin, senses)).contains(plan(state.position))) {
    return std::nullopt;
  }
  const bool is_viewer = state.id == session_.player;
  const Layer layer = is_viewer ? Layer::foreground : floors_.layer_at(state.position);
  if (layer == Layer::hidden) {
    return std::nullopt;
  }
  Look look = look_of(type);
  look.colour = is_viewer ? kOwnCoat : look.colour;
  const Catalog::Clip& clip = session_.catalog.clips.at(state.animation.clip);
  return Figure{.state = state,
                .floor = session_.nav->locate(state.position),
                .type = type,
                .clip = clip,
                .clip_phase = clip.length > 0 ? entry.drawn.clip_time / clip.length : 1,
                .name = roster_.name(state.id),
                .look = look,
                .thought = std::move(thought),
                .opacity = is_sudden ? 1 : entry.opacity,
                .is_viewer = is_viewer,
                .in_background = layer == Layer::background};
}

}  // namespace ghould::sample
