#include "server/page/chronicle.h"

namespace ghould {
namespace {

Tick tenth_of_a_second(const Replay& replay) {
  return static_cast<Tick>(std::max(replay.opening().tick_rate / 10, 1));
}

Channel::Values values_of_pose(const EntityState& entity) {
  return {page_units(entity.position.x), page_units(entity.position.y),
          page_units(entity.position.z),
          static_cast<std::int32_t>(std::lround(degrees_from_yaw(entity.facing)))};
}

}  // namespace

Chronicle::Chronicle(Replay& replay)
    : players(tenth_of_a_second(replay), 900'000),
      monsters(tenth_of_a_second(replay), 2'400'000),
      projectiles(tenth_of_a_second(replay), 300'000),
      senses(1, 300'000),
      routes(tenth_of_a_second(replay), 600'000),
      health(1, 200'000),
      replay_(replay) {
  if (const Match* match = replay.match()) {
    insight_.emplace(*match);
  }
}

void Chronicle::note_turn() {
  const Tick now = replay_.tick();
  for (const Happening& happening : replay_.happenings()) {
    note(happening);
  }
  if (const Match* match = replay_.match(); match == nullptr) {
    told_from = told_from.value_or(now);
    insight_.reset();
  } else if (const Doors& leaves = match->world().doors; leaves.version() != doors_version_) {
    doors_version_ = leaves.version();
    for (DoorId door = 0; door < match->stage().nav().doors().size(); ++door) {
      doors.set(now, Doors::entity_of(door), {leaves.is_shut(door) ? 1 : 0});
    }
  }
  sample(!has_begun_);
  has_begun_ = true;
}

void Chronicle::note(const Happening& happening) {
  const Tick now = replay_.tick();
  const auto& [kind, subject, name, word, number, why] = happening;
  switch (kind) {
    case EventKind::spawn: {
      const Role role = word == "player" ? Role::player : Role::monster;
      if (!poses_for(role).has_left_some_out()) {
        actors.try_emplace(subject, Actor{name, word, role});
      }
      if (deaths.tracks().contains(subject)) {
        deaths.set(now, subject, {});
      }
      if (role != Role::player && now <= 1) {
        return;
      }
      break;
    }
    case EventKind::state:
      states.set(now, subject,
                 {phrases.number_of(word), phrases.number_of(why), static_cast<int>(now)});
      if (!why.empty()) {
        state_changes.offer(now, happening);
      }
      return;
    case EventKind::death:
      deaths.set(now, subject, {static_cast<int>(now)});
      break;
    case EventKind::alert:
      alert.set(now, kNoEntity, {static_cast<int>(number), phrases.number_of(word)});
      break;
    case EventKind::leave:
    case EventKind::result:
      break;
    case EventKind::damage:
    case EventKind::radio:
      hits_and_calls.offer(now, happening);
      return;
    case EventKind::animation:
    case EventKind::cue:
    case EventKind::arrive:
      return;
  }
  incidents.offer(now, happening);
}

void Chronicle::sample(bool is_forced) {
  const Tick now = replay_.tick();
  entities_.clear();
  // So that the moment of an event shows the target or the health that came of it.
  const bool is_timely = now % tenth_of_a_second(replay_) == 0 ||
                         std::ranges::any_of(replay_.happenings(), &Happening::is_outcome);
  const auto wants = [&](const Channel& channel) {
    const bool is_due = is_forced || (channel.is_thinned() ? channel.is_due(now) : is_timely);
    if (is_due && entities_.empty()) {
      describe_entities();
    }
    return is_due;
  };
  for (Channel* channel : {&players, &monsters, &projectiles}) {
    if (wants(*channel)) {
      sample_poses(*channel);
    }
  }
  const Match* match = replay_.match();
  if (match != nullptr && wants(health)) {
    for (const auto& [role, entity] : entities_) {
      if (role <= Role::bystander) {
        health.set(now, entity.id, {entity.health});
      }
    }
  }
  if (match != nullptr && (wants(senses) || wants(routes))) {
    // Routes cost more to work out than the match does to play.
    sample_thoughts(*match, is_forced || routes.is_due(now));
  }
}

void Chronicle::describe_entities() {
  const Match* match = replay_.match();
  if (match == nullptr) {
    for (const Pose& pose : replay_.poses()) {
      const auto actor = actors.find(pose.id);
      if (actor != actors.end() && is_finite(pose.position)) {
        entities_.emplace_back(
            actor->second.role,
            EntityState{.id = pose.id, .position = pose.position, .facing = pose.facing});
      }
    }
    return;
  }
  std::vector<EntityState> all;
  match->describe(all);
  for (const EntityState& entity : all) {
    if (const Role role = match->catalog().types[entity.type].role; role != Role::door) {
      entities_.emplace_back(role, entity);
    }
  }
}

void Chronicle::sample_poses(Channel& channel) {
  const Match* match = replay_.match();
  Channel::Sample poses;
  for (const auto& [role, entity] : entities_) {
    if (&poses_for(role) == &channel) {
      poses.emplace_back(entity.id, values_of_pose(entity));
      if (match != nullptr && !channel.has_left_some_out() &&
          !channel.tracks().contains(entity.id)) {
        enrol(*match, entity);
      }
    }
  }
  channel.set_all(replay_.tick(), std::move(poses));
}

void Chronicle::enrol(const Match& match, const EntityState& entity) {
  const Catalog::Type& type = match.catalog().types[entity.type];
  actors[entity.id] = {
      .name = type.role == Role::projectile ? type.name : match.name_of(entity.id),
      .type = type.name,
      .role = type.role,
      .radius = type.radius,
      .eye_height = match.is_monster(entity.id) ? match.monster(entity.id).type->eye_height : 0,
      .max_health = type.max_health};
}

void Chronicle::sample_thoughts(const Match& match, bool with_routes) {
  const auto& everyone = match.world().players;
  const auto first = std::ranges::find_if(everyone, &Player::is_present);
  const net::Insight insight =
      insight_->read(first != everyone.end() ? first->place.position : Vec3(), with_routes);
  const auto thinkers = std::ranges::count_if(entities_, [](const auto& entry) {
    const auto& [role, entity] = entry;
    return role == Role::camera ||
           ((role == Role::monster || role == Role::bystander) && entity.health > 0);
  });
  has_left_out_senses |= std::ssize(insight.thoughts) < thinkers;

  Channel::Sample sensed;
  Channel::Sample routed;
  for (const net::Thought& thought : insight.thoughts) {
    sensed.push_back(
        {thought.id,
         {static_cast<int>(thought.target), page_units(thought.sight_range),
          static_cast<int>(std::lround(thought.sight_cone)), page_units(thought.circle)}});
    Channel::Values& corners = routed.emplace_back(thought.id, Channel::Values()).second;
    for (const Vec3 corner : thought.route) {
      corners.insert(corners.end(), {page_units(corner.x), page_units(corner.z)});
    }
    // A camera's changes of state are not among the happenings.
    if (!match.is_monster(thought.id)) {
      states.set(match.tick(), thought.id, {phrases.number_of(thought.state)});
    }
  }
  senses.set_all(match.tick(), std::move(sensed));
  if (with_routes) {
    routes.set_all(match.tick(), std::move(routed));
  }
}

Channel& Chronicle::poses_for(Role role) {
  if (role == Role::player) {
    return players;
  }
  return role == Role::projectile ? projectiles : monsters;
}

}  // namespace ghould
