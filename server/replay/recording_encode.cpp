#include <filesystem>

#include "protocol/messages/flat_buffer.h"
#include "server/replay/recording_codec.h"
#include "wire/recording_generated.h"

namespace ghould {
namespace {

using Stored = wire::RecordedCommand;

// Without their folders, which say where the server keeps its files.
auto stored_texts(const std::vector<DataText>& texts) {
  std::vector<std::unique_ptr<wire::RecordedTextT>> stored;
  stored.reserve(texts.size());
  for (const auto& [kind, name, text] : texts) {
    stored.push_back(std::make_unique<wire::RecordedTextT>(wire::RecordedTextT{
        {}, static_cast<std::uint8_t>(kind), std::filesystem::path(name).filename(), text}));
  }
  return stored;
}

struct CommandWriter {
  void add(Stored kind, EntityId entity) const {
    reel.commands.push_back(kind);
    reel.entities.push_back(entity);
  }

  void operator()(command::Step /*step*/) const { reel.commands.push_back(Stored::step); }
  void operator()(const command::Join& join) const {
    add(Stored::join, join.player);
    reel.names.push_back(join.name);
  }
  void operator()(command::Leave leave) const { add(Stored::leave, leave.player); }
  void operator()(const command::Steer& steer) const {
    const Input& input = steer.input;
    add(Stored::steer, steer.player);
    reel.inputs.emplace_back(input.move_x, input.move_z, input.facing, input.pitch, input.rewind,
                             static_cast<std::uint8_t>(input.gait), input.voice, input.buttons);
  }
  void operator()(const command::Deliver& deliver) const {
    add(Stored::deliver, deliver.player);
    reel.names.push_back(deliver.message);
  }
  void operator()(const command::Teleport& teleport) const {
    const Vec3 point = teleport.place.position;
    add(Stored::teleport, teleport.player);
    reel.places.emplace_back(point.x, point.y, point.z, teleport.place.polygon);
  }
  void operator()(command::MakeNoise noise) const {
    add(Stored::make_noise, noise.player);
    reel.ranges.push_back(noise.range);
  }
  void operator()(command::MakeInvulnerable made) const {
    add(Stored::make_invulnerable, made.player);
  }
  void operator()(command::Kill kill) const { add(Stored::kill, kill.entity); }
  void operator()(command::RemoveMonster removal) const {
    add(Stored::remove_monster, removal.monster);
  }
  void operator()(const command::Retune& retune) const {
    reel.commands.push_back(Stored::retune);
    reel.tunings.push_back(std::make_unique<wire::RecordedTuningT>());
    reel.tunings.back()->data = stored_texts(retune.data);
  }

  wire::RecordedReelT& reel;
};

template <typename Native>
std::vector<std::uint8_t> packed(const Native& native) {
  flatbuffers::FlatBufferBuilder builder;
  return net::finish_copy(builder, Native::TableType::Pack(builder, &native));
}

}  // namespace

std::vector<std::uint8_t> encode(const Opening& opening) {
  wire::RecordedOpeningT stored;
  stored.rules_revision = opening.rules_revision;
  stored.seed = opening.seed;
  stored.tick_rate = static_cast<std::uint16_t>(opening.tick_rate);
  stored.data = stored_texts(opening.data);
  stored.tuning = stored_texts(opening.tuning);
  stored.pose_every = opening.pose_every;
  return packed(stored);
}

std::vector<std::uint8_t> encode(const Reel& reel) {
  wire::RecordedReelT stored;
  stored.hash = reel.hash;
  stored.is_last = reel.is_last;
  for (const Turn& turn : reel.turns) {
    const auto index = static_cast<std::uint16_t>(stored.checks.size());
    for (const Command& command : turn.commands) {
      std::visit(CommandWriter{stored}, command);
    }
    stored.commands.push_back(Stored::end_turn);
    stored.checks.push_back(turn.check);
    for (const auto& [kind, subject, name, word, number, why] : turn.happenings) {
      stored.happenings.push_back(
          std::make_unique<wire::RecordedHappeningT>(wire::RecordedHappeningT{
              {}, index, static_cast<std::uint8_t>(kind), subject, name, word, number, why}));
    }
    for (const Pose& pose : turn.poses) {
      const glm::ivec3 centimetres(glm::round(pose.position * 100.0F));
      stored.poses.emplace_back(pose.id, centimetres.x, centimetres.y, centimetres.z, pose.facing,
                                index);
    }
  }
  return packed(stored);
}

}  // namespace ghould
