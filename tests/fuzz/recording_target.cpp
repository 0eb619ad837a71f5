#include <fmt/core.h>

#include "server/replay/explanation.h"
#include "server/replay/recorder.h"
#include "server/replay/recording_codec.h"
#include "server/replay/what_if.h"
#include "tests/fuzz/sample_level.h"
#include "tests/fuzz/target.h"

namespace ghould::fuzz {
namespace {

struct SampleRecording {
  // A few ticks with nearly every kind of command.
  SampleRecording() : start(start_of_recording(sample_stage()->level())) {
    Match match(sample_stage(), 1);
    // A replay has the bundled files anyway, and they would not fit in an input.
    const std::vector<DataText> data{
        {DataText::Kind::overrides, "level.toml", "monsters.brute.health = 12"}};
    opening =
        encode(Opening{.seed = 1, .tick_rate = match.rules().movement.tick_rate, .data = data});
    Reel whole;
    Recorder recorder(match, [&](Reel part) {
      part.turns.insert(part.turns.begin(), whole.turns.begin(), whole.turns.end());
      whole = std::move(part);
    });
    const EntityId player = match.add_player("player");
    match.make_invulnerable(player);
    recorder.end_turn();
    for (std::uint8_t buttons = 0; buttons < 8; ++buttons) {
      match.set_input(player, {.move_x = 9000, .buttons = buttons, .rewind = 20});
      match.step();
      recorder.end_turn();
    }
    match.teleport(player, match.place_of(player));
    match.make_noise(player, 20);
    match.kill(match.monsters()[1].id);
    match.remove_monster(match.monsters()[2].id);
    match.step();
    match.remove_player(player);
    recorder.finish();
    Journal& last = whole.turns.back().commands;
    last.emplace(last.begin(), command::Retune{data});
    reel = encode(whole);
  }

  Buffer start;
  Buffer opening;
  Buffer reel;
};

const SampleRecording& sample_recording() {
  static const SampleRecording sample;
  return sample;
}

Buffer chunks_of(Bytes opening, Bytes reel) {
  return buffer_of(fmt::format("{}{}", text_of(chunk_of(opening)), text_of(chunk_of(reel))));
}

// With a change to its data, a match runs on where its checks no longer hold.
void replay_chunks(Bytes chunks) {
  const auto file = replace_scratch_file(
      "match.ghr", fmt::format("{}{}", text_of(sample_recording().start), text_of(chunks)));
  const std::vector<DataText> change{{DataText::Kind::overrides, "--set", ""}};
  for (const auto& changes : {std::vector<DataText>(), change}) {
    Replay replay(file, changes);
    const Inquiry inquiry(replay, "g", 0.2);
    require(!Explanation(inquiry).words.empty(), "an explanation says something");
    while (replay.advance()) {
      replay.poses();
      if (const auto difference = first_difference(replay.recorded(), replay.happenings())) {
        require(!difference->words().empty(), "a difference can be told");
      }
    }
  }
}

// These two put the checksum right, as anyone who crafts a file can.
void replay_opening(Bytes opening) {
  replay_chunks(chunks_of(opening, sample_recording().reel));
}

void replay_reel(Bytes reel) {
  replay_chunks(chunks_of(sample_recording().opening, reel));
}

}  // namespace

Target recording_target() {
  const auto& [start, opening, reel] = sample_recording();
  return {{{replay_opening, {opening}},
           {replay_reel, {reel}},
           {replay_chunks, {chunks_of(opening, reel)}}}};
}

}  // namespace ghould::fuzz
