#include "server/replay/reenactor.h"

#include <utility>

#include "protocol/messages/flat_buffer.h"
#include "protocol/nav/detour_tiles.h"
#include "server/content/load_stage.h"
#include "server/replay/narrator.h"

namespace ghould {

using net::expect;

Reenactor::Reenactor(Level level, const Opening& opening, std::vector<DataText> changes)
    : changes_(std::move(changes)) {
  level.data.clear();  // the opening has it, in its place among the rest
  const auto stage = load_stage(std::move(level), opening.tick_rate, data_from(opening.data));
  match_ = std::make_unique<Match>(
      stage, opening.seed,
      opening.tuning.empty() ? nullptr : retune(*stage, stage->rules(), data_from(opening.tuning)));
}

// Over the bundled files, which give any rule that has been added since.
DataFiles Reenactor::data_from(const std::vector<DataText>& recorded) const {
  DataFiles data = bundled_data();
  data.add(recorded);
  data.add(changes_);
  return data;
}

std::vector<Happening> Reenactor::play(const Journal& commands) {
  has_stepped_ = false;
  for (const Command& command : commands) {
    std::visit(
        [this]<typename Kind>(const Kind& kind) {
          // Under changed rules, the mode may have kicked someone who stayed.
          if constexpr (requires { kind.player; } && !std::is_same_v<Kind, command::Join>) {
            if (!match_->is_player(player(kind.player))) {
              return;
            }
          }
          obey(kind);
        },
        command);
  }
  may_retune_ = true;
  return happenings_of(*match_, cursor_.advance(*match_));
}

EntityId Reenactor::player(EntityId recorded) const {
  const auto found = players_.find(recorded);
  expect(found != players_.end(), "a command is for a player who is not there");
  return found->second;
}

void Reenactor::obey(command::Step /*step*/) {
  expect(!std::exchange(has_stepped_, true), "a turn has two steps");
  may_retune_ = false;
  match_->step();
}

void Reenactor::obey(const command::Join& join) {
  constexpr std::size_t kMostPlayers = 4096;
  expect(match_->world().players.size() <= kMostPlayers && !players_.contains(join.player),
         "there are too many players, or one joins twice");
  players_[join.player] = match_->add_player(join.name);
}

void Reenactor::obey(command::Leave leave) {
  match_->remove_player(player(leave.player));
  players_.erase(leave.player);
}

void Reenactor::obey(const command::Steer& steer) {
  match_->set_input(player(steer.player), steer.input);
}

void Reenactor::obey(const command::Deliver& deliver) {
  match_->deliver(player(deliver.player), deliver.message);
}

void Reenactor::obey(const command::Teleport& teleport) {
  constexpr float kOnIt = 0.05F;
  const NavMesh& nav = match_->stage().nav();
  const auto [position, polygon] = teleport.place;
  expect(polygon < nav.polygons().size() && !nav.polygon(polygon).is_passage() &&
             glm::length(position) <= 2 * kMaxCoordinate &&
             nav.for_size(kPlayerSize, teleport.place, {}).polygon == polygon &&
             glm::distance(nav.place_in(polygon, plan(position)).position, position) < kOnIt,
         "a player is put where there is no floor");
  match_->teleport(player(teleport.player), teleport.place);
}

void Reenactor::obey(command::MakeNoise noise) {
  match_->make_noise(player(noise.player), noise.range);
}

void Reenactor::obey(command::MakeInvulnerable made) {
  match_->make_invulnerable(player(made.player));
}

void Reenactor::obey(command::Kill kill) {
  match_->kill(players_.contains(kill.entity) ? player(kill.entity) : kill.entity);
}

void Reenactor::obey(command::RemoveMonster removal) {
  if (match_->is_monster(removal.monster) && match_->monster(removal.monster).id != kNoEntity) {
    match_->remove_monster(removal.monster);
  }
}

void Reenactor::obey(const command::Retune& retune) {
  // An event that has yet to be told may name a state of the earlier type.
  expect(std::exchange(may_retune_, false), "a retuning is out of turn");
  match_->retune(ghould::retune(match_->stage(), match_->rules(), data_from(retune.data)));
}

}  // namespace ghould
