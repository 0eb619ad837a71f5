#include "server/replay/sense_findings.h"

#include <array>
#include <cmath>

#include <fmt/format.h>
#include <glm/trigonometric.hpp>

#include "protocol/messages/plain_text.h"
#include "server/replay/json_numbers.h"

namespace ghould {
namespace {

using Json = nlohmann::ordered_json;

float degrees_of(float cosine) {
  return glm::degrees(std::acos(std::clamp(cosine, -1.0F, 1.0F)));
}

float angle_of(const Testimony::Look& look) {
  const float length = glm::length(plan(look.offset));
  return length > 0 ? degrees_of(glm::dot(plan(look.offset), *look.facing) / length) : 0;
}

Json ray_finding(const Match& match, const Testimony::Ray& ray, const char* aim) {
  Json finding{{"aim", aim},
               {"from", json_of(ray.from)},
               {"to", json_of(ray.to)},
               {"clear", !ray.obstacle},
               {"stopped_by", nullptr},
               {"stopped_at", nullptr}};
  if (!ray.obstacle) {
    finding["text"] = fmt::format("The ray to their {} got through.", aim);
    return finding;
  }
  const auto [share, part, door] = *ray.obstacle;
  const std::string name = net::plain_text(door ? match.name_of(Doors::entity_of(*door)) : part);
  const Vec3 point = glm::mix(ray.from, ray.to, share);
  finding["stopped_by"] = name;
  finding["stopped_at"] = json_of(point);
  finding["text"] = fmt::format("The ray to their {} was stopped by {}'{}' after {:.1f} m, at {}.",
                                aim, door ? "the shut door " : "", name,
                                glm::distance(ray.from, point), text_of(point));
  return finding;
}

std::string circle_words(const Testimony::Look& look, float height_limit) {
  const float across = glm::length(plan(look.offset));
  if (look.glance == Glance::in_circle) {
    return fmt::format("{:.2f} m away, within its circle of {:g} m, which walls do not block",
                       across, look.circle);
  }
  return across > look.circle
             ? fmt::format("{:.2f} m away, outside its circle of {:g} m", across, look.circle)
             : fmt::format(
                   "within its circle of {:g} m, but {:.2f} m {} it, past the limit of {:g} m",
                   look.circle, std::abs(look.offset.y), look.offset.y > 0 ? "above" : "below",
                   height_limit);
}

std::string sight_words(const Testimony::Look& look) {
  std::string words =
      fmt::format("{:.2f} m away, {} its range of {:g} m{}", glm::length(look.offset),
                  look.glance == Glance::too_far ? "beyond" : "within", rounded(look.sight->range),
                  look.is_sharpened ? " (on alert)" : "");
  if (look.glance == Glance::too_far) {
    return words;
  }
  words += look.facing
               ? fmt::format(", {} {:.1f} degrees from straight ahead, {} the {:.4g} to each side",
                             look.glance == Glance::outside_cone ? "but" : "and", angle_of(look),
                             look.glance == Glance::outside_cone ? "outside" : "inside",
                             degrees_of(look.sight->cone_cosine))
               : ", and it looks for its target in every direction";
  return look.glance == Glance::blocked ? words + ", but every ray was stopped" : words;
}

std::string look_words(const Testimony::Look& look, std::string_view name, float height_limit) {
  switch (look.glance) {
    case Glance::in_circle:
      return fmt::format("It sensed {}: {}.", name, circle_words(look, height_limit));
    case Glance::seen:
      return fmt::format("It saw {}: {}.", name, sight_words(look));
    case Glance::ignored:
      return fmt::format("It ignored {}, whom it had given up on and still could not reach.", name);
    case Glance::no_eyes:
      return fmt::format(
          "It did not sense {}: {}.", name,
          look.circle > 0 ? circle_words(look, height_limit) : "it has neither sight nor a circle");
    default:
      return fmt::format("It did not see {}: {}{}.", name, sight_words(look),
                         look.circle > 0 ? "; and " + circle_words(look, height_limit) : "");
  }
}

const char* verb_for(Earshot earshot) {
  const bool is_choice = earshot == Earshot::too_quiet || earshot == Earshot::made_by_monster ||
                         earshot == Earshot::left_to_another;
  return earshot == Earshot::heard ? "heard" : is_choice ? "ignored" : "did not hear";
}

std::string sound_words(const Testimony::Sound& sound) {
  const std::string way =
      sound.walking
          ? fmt::format("{:.1f} m to travel, counting what shut doors take", *sound.walking)
          : "no walkable way to travel by";
  switch (sound.earshot) {
    case Earshot::heard:
    case Earshot::too_far_round:
      return fmt::format("it carried {:g} m for these ears, and had {}", rounded(sound.carries),
                         way);
    case Earshot::no_ears:
      return "its type has no ears";
    case Earshot::dormant:
      return "it noticed nothing in the state that it was in";
    case Earshot::too_quiet:
      return fmt::format("it heeds no noise with a range under {:g} m", sound.quietest);
    case Earshot::made_by_monster:
      return "it does not heed the noises of monsters";
    case Earshot::too_far:
      return fmt::format(
          "it carried {:g} m for these ears, and was {:.1f} m away in a straight line",
          rounded(sound.carries), sound.straight);
    case Earshot::left_to_another:
      break;
  }
  return "it was in earshot, but another of the staff had told headquarters, which picks who goes";
}

}  // namespace

Json bare_look(const std::string& player, double seconds, float distance) {
  return {{"t", rounded(seconds)},
          {"player", player},
          {"perceived", false},
          {"verdict", "not_looking"},
          {"distance", rounded(distance)},
          {"circle", nullptr},
          {"range", nullptr},
          {"angle", nullptr},
          {"half_cone", nullptr},
          {"rays", Json::array()}};
}

Json finding_of(const Inquiry& inquiry, const Testimony::Look& look) {
  constexpr std::array kVerdicts{"in_circle",    "seen",         "ignored", "out_of_circle",
                                 "out_of_range", "outside_cone", "blocked"};
  constexpr std::array kAims{"head", "chest", "feet"};
  const Match& match = *inquiry.replay.match();
  const std::string name = inquiry.name_of(look.player);
  Json finding = bare_look(name, inquiry.seconds_of(look.tick), glm::length(look.offset));
  finding["perceived"] = look.glance <= Glance::seen;
  finding["verdict"] = kVerdicts[static_cast<std::size_t>(look.glance)];
  if (look.circle > 0) {
    finding["circle"] = rounded(look.circle);
  }
  if (look.sight) {
    finding["range"] = rounded(look.sight->range);
  }
  if (look.sight && look.facing) {
    finding["angle"] = rounded(angle_of(look), 2);
    finding["half_cone"] = rounded(degrees_of(look.sight->cone_cosine), 2);
  }
  for (const Testimony::Ray& ray : look.rays) {
    finding["rays"].push_back(ray_finding(match, ray, kAims.at(finding["rays"].size())));
  }
  finding["text"] = fmt::format("At {:.2f} s: {}", inquiry.seconds_of(look.tick),
                                look_words(look, name, match.rules().height_limit));
  return finding;
}

Json finding_of(const Inquiry& inquiry, const Testimony::Sound& sound) {
  constexpr std::array kVerdicts{"heard",           "no_ears", "dormant",       "too_quiet",
                                 "made_by_monster", "too_far", "too_far_round", "left_to_another"};
  const bool has_maker = sound.maker != kNoEntity;
  const bool heard = sound.earshot == Earshot::heard;
  return {{"t", rounded(inquiry.seconds_of(sound.tick))},
          {"player", has_maker ? Json(inquiry.name_of(sound.maker)) : Json()},
          {"heard", heard},
          {"verdict", kVerdicts[static_cast<std::size_t>(sound.earshot)]},
          {"at", json_of(sound.position)},
          {"range", rounded(sound.range)},
          {"carries", rounded(sound.carries)},
          {"distance", rounded(sound.straight)},
          {"walking_distance", sound.walking ? Json(rounded(*sound.walking)) : Json()},
          {"text", fmt::format("At {:.2f} s: It {} a noise of range {:g} m{} at {}: {}.",
                               inquiry.seconds_of(sound.tick), verb_for(sound.earshot),
                               rounded(sound.range),
                               has_maker ? " from " + inquiry.name_of(sound.maker) : "",
                               text_of(sound.position), sound_words(sound))}};
}

}  // namespace ghould
