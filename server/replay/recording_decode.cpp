#include <cmath>

#include "protocol/messages/flat_buffer.h"
#include "server/content/load_stage.h"
#include "server/replay/recording_codec.h"
#include "wire/recording_generated.h"

namespace ghould {
namespace {

using net::expect;

// Goes through a list that may have been left out.
template <typename Item>
class Column {
 public:
  Column(const flatbuffers::Vector<Item>* items) : items_(items) {}  // NOLINT(*-explicit-*)

  bool has_more() const { return next_ < flatbuffers::VectorLength(items_); }
  auto take() {
    expect(has_more(), "a list is too short");
    return items_->Get(next_++);
  }

 private:
  const flatbuffers::Vector<Item>* items_;
  flatbuffers::uoffset_t next_ = 0;
};

// Fields may point at the same text, which would let a small chunk unpack to a huge one.
class Unpacker {
 public:
  explicit Unpacker(std::size_t chunk_size) : room_(chunk_size) {}

  std::string text(const flatbuffers::String* field) {
    std::string text = flatbuffers::GetString(field);
    expect(text.size() <= room_, "its fields share their text");
    room_ -= text.size();
    return text;
  }

  std::vector<DataText> texts(Column<flatbuffers::Offset<wire::RecordedText>> stored) {
    std::vector<DataText> texts;
    while (stored.has_more()) {
      const wire::RecordedText& one = *stored.take();
      const auto kind = static_cast<DataText::Kind>(one.kind());
      texts.push_back({kind, text(one.name()), text(one.text())});
      expect(kind <= DataText::Kind::rules && texts.back().name.find('\0') == std::string::npos,
             "a data file is of no known kind or name");
    }
    return texts;
  }

 private:
  std::size_t room_;
};

Input input_from(const wire::RecordedInput& stored) {
  expect(stored.gait() <= static_cast<std::uint8_t>(Gait::crouch), "an unknown gait");
  return {stored.move_x(), stored.move_z(), stored.facing(),  static_cast<Gait>(stored.gait()),
          stored.pitch(),  stored.voice(),  stored.buttons(), stored.rewind()};
}

std::vector<Turn> turns_of(const wire::RecordedReel& reel, Unpacker& unpacker) {
  using enum wire::RecordedCommand;
  constexpr float kLoudest = 1e4F;
  Column entities = reel.entities();
  Column checks = reel.checks();
  Column names = reel.names();
  Column inputs = reel.inputs();
  Column places = reel.places();
  Column ranges = reel.ranges();
  Column tunings = reel.tunings();
  const auto command_of = [&](wire::RecordedCommand kind) -> Command {
    switch (kind) {
      case step:
        return command::Step{};
      case join:
        return command::Join{entities.take(), unpacker.text(names.take())};
      case leave:
        return command::Leave{entities.take()};
      case steer:
        return command::Steer{entities.take(), input_from(*inputs.take())};
      case deliver:
        return command::Deliver{entities.take(), unpacker.text(names.take())};
      case teleport: {
        const wire::RecordedPlace& place = *places.take();
        return command::Teleport{entities.take(),
                                 {{place.x(), place.y(), place.z()}, place.polygon()}};
      }
      case make_noise: {
        const float range = ranges.take();
        expect(range >= 0 && range <= kLoudest, "a noise is out of range");
        return command::MakeNoise{entities.take(), range};
      }
      case make_invulnerable:
        return command::MakeInvulnerable{entities.take()};
      case kill:
        return command::Kill{entities.take()};
      case remove_monster:
        return command::RemoveMonster{entities.take()};
      case retune:
        return command::Retune{unpacker.texts(tunings.take()->data())};
      default:
        throw Error("an unknown command");
    }
  };

  std::vector<Turn> turns;
  Journal commands;
  for (Column kinds = reel.commands(); kinds.has_more();) {
    if (const auto kind = static_cast<wire::RecordedCommand>(kinds.take()); kind == end_turn) {
      turns.push_back({std::exchange(commands, {}), checks.take()});
    } else {
      commands.push_back(command_of(kind));
    }
  }
  expect(commands.empty(), "a turn has no end");
  return turns;
}

}  // namespace

Opening decode_opening(std::span<const std::uint8_t> bytes) {
  const auto& stored = net::verified_root<wire::RecordedOpening>(bytes);
  expect(stored.tick_rate() >= kMinTickRate && stored.tick_rate() <= kMaxTickRate,
         "the tick rate is out of range");
  expect(std::isfinite(stored.pose_every()) && stored.pose_every() >= 0,
         "the time between poses is out of range");
  Unpacker unpacker(bytes.size());
  return {stored.rules_revision(),
          stored.seed(),
          stored.tick_rate(),
          unpacker.texts(stored.data()),
          unpacker.texts(stored.tuning()),
          stored.pose_every()};
}

Reel decode_reel(std::span<const std::uint8_t> bytes) {
  const auto& stored = net::verified_root<wire::RecordedReel>(bytes);
  Unpacker unpacker(bytes.size());
  Reel reel{turns_of(stored, unpacker), stored.hash(), stored.is_last()};
  const auto turn = [&](std::size_t index) -> Turn& {
    expect(index < reel.turns.size(), "a turn is out of range");
    return reel.turns[index];
  };
  for (Column happenings = stored.happenings(); happenings.has_more();) {
    const wire::RecordedHappening& one = *happenings.take();
    const auto kind = static_cast<EventKind>(one.kind());
    expect(kind <= kLastEventKind && std::abs(one.number()) < 1e9F, "an unknown event");
    turn(one.turn())
        .happenings.push_back({kind, one.subject(), unpacker.text(one.name()),
                               unpacker.text(one.word()), one.number(), unpacker.text(one.why())});
  }
  for (Column poses = stored.poses(); poses.has_more();) {
    const wire::RecordedPose& pose = *poses.take();
    turn(pose.turn())
        .poses.push_back({pose.id(), Vec3(pose.x(), pose.y(), pose.z()) / 100.0F, pose.facing()});
  }
  return reel;
}

}  // namespace ghould
