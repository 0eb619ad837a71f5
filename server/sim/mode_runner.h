#pragma once

#include <memory>
#include <string>
#include <vector>

#include "ghould/mode.h"
#include "server/sim/mode_output.h"
#include "server/world/world.h"

namespace ghould {

// Tells a mode what happens in its match, in an order that never varies.
class ModeRunner {
 public:
  // `control` and `world` must outlive it.
  ModeRunner(std::unique_ptr<game::Mode> mode, game::Match& control, World& world)
      : mode_(std::move(mode)), control_(control), world_(world) {}

  // These wait for the next chance to tell it.
  void note_join(EntityId player) { notices_.push_back({Notice::Kind::join, player}); }
  void note_leave(EntityId player) { notices_.push_back({Notice::Kind::leave, player}); }
  void note_message(EntityId player, std::string bytes) {
    notices_.push_back({Notice::Kind::message, player, kNoEntity, std::move(bytes)});
  }
  void note_use(EntityId player, EntityId used) {
    notices_.push_back({Notice::Kind::use, player, used});
  }
  void reserve(std::size_t players) { notices_.reserve(players * 2); }

  // Call it before the tick is counted. It tells of what has been done since the last step.
  void before_step();
  void on_tick();
  // Tells it of all that it has yet to hear.
  void catch_up();
  // The world has handed over the step's events.
  void after_step();

  ModeOutput& output() { return output_; }
  // What will be in the output when the step ends.
  ModePost& pending() { return pending_; }
  const ModeOutput& output() const { return output_; }

 private:
  struct Notice {
    enum class Kind : std::uint8_t { join, leave, message, use };

    Kind kind = Kind::join;
    EntityId player = kNoEntity;
    EntityId used = kNoEntity;
    std::string bytes;
  };

  bool is_running() const { return has_started_ && !output_.has_ended; }
  void tell(const Notice& notice);
  void tell(Event event);

  std::unique_ptr<game::Mode> mode_;
  game::Match& control_;
  World& world_;
  ModeOutput output_;
  ModePost pending_;
  std::vector<Notice> notices_;
  std::vector<EntityId> known_;  // the players whom it has been told of
  std::size_t events_told_ = 0;
  bool has_started_ = false;
};

}  // namespace ghould
