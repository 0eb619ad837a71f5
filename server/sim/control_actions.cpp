#include <algorithm>
#include <cmath>
#include <utility>

#include "server/ai/api_points.h"
#include "server/sim/control.h"
#include "server/support/spelling.h"

namespace ghould {
namespace {

// So that a mode that runs away ends its match, and not the server.
constexpr std::size_t kMostThings = 10'000;
constexpr std::size_t kMostMonsters = std::size_t{2} * kMaxMarkerCount;
constexpr std::size_t kMostOutputsInATick = 10'000;

void expect_at_most(std::size_t count, std::size_t most, std::string_view what) {
  if (count > most) {
    throw Error("the mode has passed the limit of {} {}", most, what);
  }
}

}  // namespace

// A mode hears of each leaving in turn, so it may still name someone who has gone.
Player* Match::Control::player(EntityId id, std::string_view call) const {
  if (match_.is_player(id)) {
    return &match_.players_[id];
  }
  if (find(id)) {
    throw Error("{}: {} is not a player", call, id);
  }
  return nullptr;
}

Place Match::Control::floor_near(game::Point point, std::string_view call) const {
  return floor_at(match_.world_.nav, vector_of(point), call);
}

std::string Match::Control::name_for(std::string_view type, std::string wanted) {
  return wanted.empty() ? fmt::format("{}_spawned_{}", type, ++unnamed_) : std::move(wanted);
}

EntityId Match::Control::spawn_monster(std::string_view type, game::Point at, float facing,
                                       std::string name) {
  const Stage& stage = match_.stage();
  expect_at_most(match_.monster_count() + 1, kMostMonsters, "monsters");
  const Site site{.name = name_for(type, std::move(name)),
                  .place = floor_near(at, "spawn_monster"),
                  .facing = direction_from_degrees(within(facing, -1e6, 1e6, "a facing")),
                  .type = &monster_type_named(stage.rules(), type, "spawn_monster"),
                  .route = stage.unnamed_route()};
  const AgentId agent = match_.add_level_monster(site);
  match_.reserve_for_a_tick();
  return match_.monsters()[agent].id;
}

EntityId Match::Control::spawn_thing(std::string_view type, game::Point at, std::string name) {
  World& world = match_.world_;
  const auto& types = match_.catalog().types;
  const auto known = std::ranges::find(types, type, &Catalog::Type::name);
  if (known == types.end() || known->role != Role::thing) {
    throw Error("spawn_thing: '{}' has not been added with add_thing_type()", type);
  }
  expect_at_most(world.things.size() + 1, kMostThings, "things");
  const Vec3 position = vector_of(at);
  const Thing thing{match_.new_entity(name_for(type, std::move(name))),
                    static_cast<TypeId>(known - types.begin()), position, world.now};
  world.things.insert(std::ranges::upper_bound(world.things, thing.id, {}, &Thing::id), thing);
  world.emit(EventKind::spawn, thing.id, thing.type);
  return thing.id;
}

void Match::Control::remove(EntityId id) {
  World& world = match_.world_;
  if (is_monster(id)) {
    match_.take_out(match_.agents_.at(id));
  } else if (const auto thing = world.thing_with(id); thing != world.things.end()) {
    world.things.erase(thing);
    world.emit(EventKind::leave, id);
  } else if (find(id)) {
    throw Error("remove: {} is neither a monster nor a thing", id);
  }
}

void Match::Control::hurt(EntityId victim, int damage, EntityId attacker) {
  const auto points =
      static_cast<std::uint16_t>(std::min(within(damage, 0, 1e9, "damage"), 0xFFFF));
  const PlayerRef by_player =
      match_.is_player(attacker) ? match_.players_.ref(attacker) : PlayerRef();
  attacker = find(attacker) ? attacker : kNoEntity;
  if (is_monster(victim)) {
    match_.runner_.hurt(match_.agents_.at(victim), attacker, by_player, points);
  } else if (Player* target = player(victim, "hurt"); target != nullptr && target->is_alive()) {
    match_.players_.wound(*target, attacker, points);
  }
}

void Match::Control::make_noise(game::Point at, float range, EntityId maker) {
  match_.world_.noises.push_back(
      {floor_near(at, "make_noise"), within(range, 0, 1000, "the range of a noise"),
       match_.is_player(maker) ? match_.players_.ref(maker) : PlayerRef()});
}

void Match::Control::set_door(EntityId door, bool open) {
  if (!is_door(door)) {
    throw Error("set_door: {} is not a door", door);
  }
  if (const auto id = static_cast<DoorId>(door - 1); match_.world_.doors.is_shut(id) == open) {
    match_.world_.work_door(id, {.range = match_.rules().noise.door, .is_monsters = true});
  }
}

void Match::Control::respawn(EntityId id) {
  if (Player* one = player(id, "respawn")) {
    match_.players_.spawn(*one);
  }
}

void Match::Control::revive(EntityId id, double health_share) {
  const double health =
      within(health_share, 0, 1, "a share of health") * match_.rules().player.health;
  if (Player* fallen = player(id, "revive"); fallen != nullptr && !fallen->is_alive()) {
    match_.players_.begin_life(*fallen, fallen->footing, fallen->input.facing);
    fallen->health = static_cast<std::uint16_t>(std::max(1L, std::lround(health)));
  }
}

void Match::Control::teleport(EntityId id, game::Point to) {
  if (Player* one = player(id, "teleport")) {
    match_.players_.put(*one, floor_near(to, "teleport"));
  }
}

void Match::Control::set_speed(EntityId id, float factor) {
  if (Player* one = player(id, "set_speed")) {
    one->pace = within(factor, 0, MovementRules::kFastestPace, "a factor of speed");
    match_.world_.fastest_pace = std::max(match_.world_.fastest_pace, factor);
  }
}

void Match::Control::set_safe(EntityId id, bool is_safe) {
  if (Player* one = player(id, "set_safe")) {
    one->is_safe = is_safe;
  }
}

void Match::Control::kick(EntityId id) {
  if (player(id, "kick") != nullptr) {
    match_.take_out_player(id);
  }
}

void Match::Control::share_state(std::string_view bytes) {
  expect_at_most(bytes.size(), game::kMostStateBytes, "bytes of state");
  if (ModeOutput& output = match_.mode_.output(); output.state != bytes) {
    output.state = bytes;
    ++output.state_version;
  }
}

void Match::Control::send(EntityId id, std::string_view bytes) {
  if (player(id, "send") != nullptr) {
    post(id, bytes);
  }
}

void Match::Control::broadcast(std::string_view bytes) {
  post(kNoEntity, bytes);
}

void Match::Control::post(EntityId to, std::string_view bytes) {
  auto& messages = match_.mode_.pending().messages;
  expect_at_most(bytes.size(), game::kMostMessageBytes, "bytes in a message");
  expect_at_most(messages.size() + 1, kMostOutputsInATick, "messages in a tick");
  messages.push_back({to, std::string(bytes)});
}

void Match::Control::report(std::vector<game::Field> result) {
  auto& results = match_.mode_.pending().results;
  expect_at_most(results.size() + 1, kMostOutputsInATick, "results in a tick");
  match_.world_.emit(EventKind::result, kNoEntity, static_cast<std::uint32_t>(results.size()));
  results.push_back(std::move(result));
}

}  // namespace ghould
