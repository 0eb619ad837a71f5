#include "server/replay/what_if.h"

#include <algorithm>
#include <vector>

#include <fmt/core.h>

#include "protocol/messages/plain_text.h"

namespace ghould {
namespace {

std::vector<Happening> outcomes_in(std::span<const Happening> happenings) {
  std::vector<Happening> outcomes;
  std::ranges::copy_if(happenings, std::back_inserter(outcomes), &Happening::is_outcome);
  return outcomes;
}

std::string words_for(const Happening& happening) {
  const auto& [kind, subject, name, word, number, why] = happening;
  switch (kind) {
    case EventKind::spawn:
      return fmt::format("{} spawns", name);
    case EventKind::death:
      return fmt::format("{} dies", name);
    case EventKind::leave:
      return fmt::format("{} leaves", name);
    case EventKind::state:
      return fmt::format("{} goes to '{}'{}", name, word, why.empty() ? "" : " (" + why + ")");
    case EventKind::arrive:
      return fmt::format("{} arrives at {}", name, word);
    case EventKind::damage:
      return fmt::format("{} does {:g} damage to {}", name, number, word);
    case EventKind::alert:
      return fmt::format("the alert goes to {:g} ({})", number, word);
    case EventKind::result:
      return fmt::format("the result is {}", word);
    default:
      return fmt::format("{} calls '{}'", name, word);
  }
}

}  // namespace

std::string Difference::words() const {
  const auto side = [](const std::optional<Happening>& happening, const char* otherwise) {
    return happening ? net::plain_text(words_for(*happening)) : otherwise;
  };
  return fmt::format("As recorded, {}. With the changes, {}.",
                     side(recorded, "nothing more happens"),
                     side(instead, "that does not happen then"));
}

std::optional<Difference> first_difference(std::span<const Happening> recorded,
                                           std::span<const Happening> altered) {
  const std::vector<Happening> before = outcomes_in(recorded);
  const std::vector<Happening> after = outcomes_in(altered);
  const auto [old_one, new_one] = std::ranges::mismatch(before, after, &Happening::is_like);
  if (old_one == before.end() && new_one == after.end()) {
    return std::nullopt;
  }
  // One that the other run has too, only later in the turn, is not the difference.
  const auto unless_among = [](auto one, auto end, auto first, auto last) {
    const bool is_own = one != end && std::none_of(first, last, [&](const Happening& other) {
                          return one->is_like(other);
                        });
    return is_own ? std::optional(*one) : std::nullopt;
  };
  Difference difference{unless_among(old_one, before.end(), new_one, after.end()),
                        unless_among(new_one, after.end(), old_one, before.end())};
  return difference.recorded || difference.instead ? difference : Difference{*old_one, *new_one};
}

}  // namespace ghould
