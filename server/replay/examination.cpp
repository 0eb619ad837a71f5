#include "server/replay/examination.h"

#include <fmt/format.h>

#include "server/replay/json_numbers.h"
#include "server/replay/narrator.h"
#include "server/replay/sense_findings.h"

namespace ghould {
namespace {

class Examiner {
 public:
  using Json = nlohmann::ordered_json;

  explicit Examiner(const Inquiry& inquiry)
      : inquiry_(inquiry),
        match_(*inquiry.replay.match()),
        monster_(match_.monster(inquiry.id)),
        testimony_(inquiry.testimony),
        target_(match_.world().find(monster_.pursuit.target)) {}

  void add_to(Json& findings) const {
    const Crowd::Agent body = match_.body_of(inquiry_.id);
    findings["at"] = json_of(body.place.position);
    findings["facing"] = rounded(degrees_from_yaw(yaw_from_direction(body.facing)), 2);
    findings["rule"] = testimony_.last_switch ? rule(*testimony_.last_switch) : Json();
    findings["target"] = target_ != nullptr && testimony_.taken ? turn(*testimony_.taken) : Json();
    findings["gave_up"] = testimony_.forgotten ? turn(*testimony_.forgotten) : Json();
    findings["sight"] = sight();
    findings["hearing"] = hearing();
    findings["timers"] = timers();
    findings["edges"] = untaken_edges();
  }

 private:
  double seconds(Tick ticks) const { return rounded(inquiry_.seconds_of(ticks)); }

  Json rule(const Testimony::Switch& taken) const {
    const auto& [to, origin, clauses, unmet] = taken.rule;
    const std::string because =
        clauses.empty() ? "it always holds" : fmt::format("{}", fmt::join(clauses, ", and "));
    return {{"t", seconds(taken.tick)},
            {"from", taken.from},
            {"to", to},
            {"origin", origin},
            {"conditions", clauses},
            {"text", fmt::format("At {:.2f} s: It went from '{}' to '{}' by the edge at {}: {}.",
                                 seconds(taken.tick), taken.from, to, origin, because)}};
  }

  Json turn(const Testimony::Turn& turn) const {
    using Cause = TargetChange::Cause;
    constexpr std::array kCauses{"seen", "in_circle",    "heard", "hurt",
                                 "lost", "out_of_reach", "gone"};
    const auto [tick, player, cause] = turn.change;
    const std::string name = inquiry_.name_of(player);
    std::string text =
        fmt::format("At {:.2f} s: It {}, because {}", seconds(tick),
                    cause < Cause::lost ? "took a target" : "gave up", words_for(cause, name));
    if (turn.lost_since && cause != Cause::gone) {
      text += fmt::format(" for {:.2f} s on end, from {:.2f} s", seconds(tick - *turn.lost_since),
                          seconds(*turn.lost_since));
    }
    const bool looked =
        turn.look && turn.look->tick == tick && (cause <= Cause::in_circle || cause == Cause::lost);
    return {{"t", seconds(tick)},
            {"player", name},
            {"cause", kCauses[static_cast<std::size_t>(cause)]},
            {"look", looked ? finding_of(inquiry_, *turn.look) : Json()},
            {"text", text + "."}};
  }

  std::string why_not_looking(const Player& player) const {
    const StateNode& node = monster_.node();
    if (!player.is_alive()) {
      return "they are dead";
    }
    if (node.dormant || node.holds_target) {
      return fmt::format("it looks for nobody in the state '{}'", node.name);
    }
    if (target_ == nullptr) {
      return "it has not had its turn to look";
    }
    if (target_ != &player) {
      return "it keeps one target until it loses them";
    }
    return monster_.pursuit.stranded ? "it cannot reach them, so to see them is no use"
                                     : "it is still relentless, and knows where they are";
  }

  Json sight() const {
    Json findings = Json::array();
    for (const Player& player : match_.world().players) {
      const auto look = testimony_.looks.find(player.id);
      if (look != testimony_.looks.end() &&
          look->second.tick + match_.rules().notice_interval > match_.tick()) {
        findings.push_back(finding_of(inquiry_, look->second));
      } else if (player.is_present()) {
        const std::string name = inquiry_.name_of(player.id);
        const Vec3 offset = player.place.position - match_.body_of(inquiry_.id).place.position;
        findings.push_back(bare_look(name, seconds(match_.tick()), glm::length(offset)));
        findings.back()["text"] = fmt::format("It is not looking for {}, {:.2f} m away: {}.", name,
                                              glm::length(offset), why_not_looking(player));
      }
    }
    return findings;
  }

  // The last few noises, and before them the last that it heard.
  Json hearing() const {
    const std::size_t most_shown = monster_.type->ears ? 4 : 1;
    Json findings = Json::array();
    bool has_heard = false;
    for (std::size_t left = testimony_.sounds.size(); left > 0; --left) {
      const Testimony::Sound& sound = testimony_.sounds[left - 1];
      const bool heard = sound.earshot == Earshot::heard;
      if (findings.size() < most_shown || (heard && !has_heard)) {
        findings.insert(findings.begin(), finding_of(inquiry_, sound));
      }
      has_heard = has_heard || heard;
    }
    return findings;
  }

  Json timer(const char* name, Tick started, Tick length, std::string_view meaning) const {
    const double run = seconds(match_.tick() - started);
    return {
        {"name", name},
        {"started", seconds(started)},
        {"elapsed", run},
        {"limit", seconds(length)},
        {"text", fmt::format("{:.2f} s of {:g} s ({}): {}", run, seconds(length), name, meaning)}};
  }

  Json timers() const {
    const Persistence& persistence = monster_.type->persistence;
    const Pursuit& pursuit = monster_.pursuit;
    Json findings = Json::array();
    if (target_ != nullptr && persistence.relentless_for > 0) {
      findings.push_back(timer("relentless_for", pursuit.since, persistence.relentless_for,
                               match_.tick() < pursuit.since + persistence.relentless_for
                                   ? "until then it cannot be shaken off."
                                   : "it can now be shaken off."));
    }
    if (target_ != nullptr && pursuit.lost_since) {
      findings.push_back(timer("forget_after", *pursuit.lost_since, persistence.forget_after,
                               "it then gives up, unless it finds its target first."));
    }
    if (match_.tick() < monster_.ignored_until && testimony_.forgotten) {
      const Tick started =
          std::min(match_.tick(), monster_.ignored_until - persistence.ignore_unreachable_for);
      findings.push_back(timer("ignore_unreachable_for", started, monster_.ignored_until - started,
                               "until then it ignores the player whom it could not reach."));
    }
    return findings;
  }

  Json untaken_edges() const {
    Json findings = Json::array();
    for (const auto& [to, origin, clauses, unmet] : testimony_.untaken) {
      findings.push_back({{"to", to},
                          {"origin", origin},
                          {"conditions", clauses},
                          {"unmet", clauses[*unmet]},
                          {"text", fmt::format("It does not go to '{}' ({}) until {}.", to, origin,
                                               clauses[*unmet])}});
    }
    return findings;
  }

  const Inquiry& inquiry_;
  const Match& match_;
  const Monster& monster_;
  const Testimony& testimony_;
  const Player* target_;
};

}  // namespace

void examine(const Inquiry& inquiry, nlohmann::ordered_json& findings) {
  Examiner(inquiry).add_to(findings);
}

}  // namespace ghould
