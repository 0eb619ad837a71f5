#include "server/replication/briefing.h"

#include <utility>

#include "protocol/messages/client_messages.h"

namespace ghould {

static_assert(game::kMostMessageBytes == net::GameMessage::kMostBytes &&
              game::kMostStateBytes == net::News::kMostStateBytes);

std::vector<net::News> Briefing::update(const Match& match, EntityId player,
                                        std::optional<std::uint16_t> closing_in) {
  constexpr std::size_t kMostMessagesInOne = 128;
  std::vector<net::News> all;
  // A catalog goes by itself, as it may be as large as a message can be.
  const auto news = [&]() -> net::News& {
    return all.empty() || all.back().catalog || all.back().messages.size() == kMostMessagesInOne
               ? all.emplace_back(net::News{match.tick()})
               : all.back();
  };
  const auto is_new = [](auto& told, auto latest) { return std::exchange(told, latest) != latest; };
  const ModeOutput& mode = match.mode_output();
  if (is_new(retunings_, match.rules().retunings)) {
    news().catalog = match.catalog();
  }
  if (is_new(knows_of_closing_, closing_in.has_value())) {
    news().closing_in = closing_in;
  }
  if (is_new(state_version_, mode.state_version)) {
    news().mode_state = mode.state;
  }
  if (match.is_player(player) && is_new(pace_, match.player(player).pace)) {
    news().pace = pace_;
  }
  for (const auto& [to, bytes] : mode.messages) {
    if (to == kNoEntity || to == player) {
      news().messages.push_back(bytes);
    }
  }
  return all;
}

}  // namespace ghould
