#include "server/replay/inquiry.h"

#include <cmath>

#include <fmt/format.h>

#include "protocol/error.h"
#include "protocol/messages/plain_text.h"
#include "server/support/spelling.h"

namespace ghould {
namespace {

// The recorded story alone does not tell a monster from a mode's thing.
bool is_spawn_of_monster(const Happening& happening, const Match* match) {
  return happening.kind == EventKind::spawn &&
         (match != nullptr ? match->is_monster(happening.subject) : happening.word != "player");
}

void follow(Inquiry& inquiry, const Happening& happening) {
  const Tick now = inquiry.replay.tick();
  if (happening.kind == EventKind::state) {
    inquiry.state = {now, net::plain_text(happening.word), net::plain_text(happening.why)};
  } else if (happening.kind == EventKind::death) {
    inquiry.died = now;
  } else if (happening.kind == EventKind::leave) {
    inquiry.left = now;
  }
}

}  // namespace

Inquiry::Inquiry(Replay& source, std::string_view monster, double seconds) : replay(source) {
  const double last_tick = std::round(seconds * replay.opening().tick_rate);
  std::vector<std::string> monsters;
  std::vector<std::string> namesakes;
  do {
    if (!replay.advance()) {
      throw Error("the recording ends at {:.2f} s, before {:g} s", replay.seconds(), seconds);
    }
    for (const Happening& happening : replay.happenings()) {
      if (happening.kind == EventKind::spawn) {
        names[happening.subject] = happening.name;
      }
      if (is_spawn_of_monster(happening, replay.match())) {
        const std::string number = fmt::format("#{}", happening.subject);
        monsters.push_back(net::plain_text(happening.name));
        if (monster == happening.name || monster == number) {
          if (left) {  // as when a new round has put it back
            namesakes.pop_back();
            testimony = {};
            died = left = std::nullopt;
          }
          namesakes.push_back(number);
          id = happening.subject;
          type = net::plain_text(happening.word);
          if (Match* match = replay.match(); match != nullptr) {
            match->call_witness(id, testimony);
          }
        }
      }
      if (id != kNoEntity && happening.subject == id) {
        follow(*this, happening);
      }
    }
  } while (replay.tick() < last_tick);

  if (namesakes.empty()) {
    throw Error("by {:g} s there has been no monster called '{}'; {}", seconds,
                net::plain_text(monster), suggest(monster, monsters));
  }
  if (namesakes.size() > 1) {
    throw Error("{} monsters are called '{}'; choose one by its id: {}", namesakes.size(),
                net::plain_text(monster), fmt::join(namesakes, ", "));
  }
}

std::string Inquiry::name_of(EntityId entity) const {
  const auto found = names.find(entity);
  return found != names.end() ? net::plain_text(found->second) : "someone";
}

}  // namespace ghould
