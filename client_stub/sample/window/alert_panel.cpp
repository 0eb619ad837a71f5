#include "client_stub/sample/window/alert_panel.h"

#include <algorithm>
#include <array>

#include "client_stub/sample/view/fading.h"

namespace ghould::sample {
namespace {

constexpr float kLogSeconds = 20;
constexpr std::size_t kLogLines = 6;

struct AlertStyle {
  const char* name;
  Colour colour;
};
constexpr std::array<AlertStyle, 4> kAlertStyles{{{"calm", {0.50F, 0.78F, 0.52F, 1}},
                                                  {"checking", {0.95F, 0.83F, 0.30F, 1}},
                                                  {"hunting", {1.0F, 0.55F, 0.15F, 1}},
                                                  {"lockdown", {1.0F, 0.25F, 0.20F, 1}}}};

const AlertStyle& style_of(std::size_t level) {
  return kAlertStyles[std::clamp<std::size_t>(level, 1, kAlertStyles.size()) - 1];
}

std::string spaced(std::string name) {
  std::ranges::replace(name, '_', ' ');
  return name;
}

std::string spoken(const std::string& call) {
  constexpr auto kLines = std::to_array<std::pair<std::string_view, const char*>>({
      {"check_in", "Checking in."},
      {"nothing_found", "Nothing here."},
      {"suspicious", "Something is wrong here."},
      {"sighting", "Intruder!"},
      {"backup", "I need backup!"},
      {"body", "I found a body!"},
  });
  for (const auto& [name, line] : kLines) {
    if (name == call) {
      return line;
    }
  }
  return spaced(call);
}

}  // namespace

void AlertPanel::note(const client::Event& event, const Roster& roster) {
  const std::vector<std::string>& cues = connection_.session().catalog.cues;
  if (event.kind == client::Event::Kind::radio) {
    log_.push_back({roster.name(event.subject) + ": " + spoken(cues.at(event.value)), kParchment});
  } else if (event.kind == client::Event::Kind::alert) {
    log_.push_back({fmt::format("Alert {}: {}", event.value, spaced(cues.at(event.other))),
                    style_of(event.value).colour});
  }
}

void AlertPanel::advance(float seconds) {
  const auto is_security = [&](const EntityState& entity) {
    const Catalog::Type& type = connection_.session().catalog.types.at(entity.type);
    return type.role == Role::camera || type.name == "guard";
  };
  matters_ = matters_ || !log_.empty() || connection_.alert_level() > 1 ||
             std::ranges::any_of(connection_.entities(), is_security);
  grow_older(log_, seconds, kLogSeconds, kLogLines);
}

void AlertPanel::draw(Canvas& canvas, Vec2 top_left) const {
  if (!matters_) {
    return;
  }
  constexpr Vec2 kPip{46, 6};
  constexpr float kLineHeight = 18;
  const auto level = static_cast<std::size_t>(connection_.alert_level());
  const AlertStyle& style = style_of(level);
  canvas.rectangle(top_left - 8.0F, {250, 54 + kLineHeight * static_cast<float>(log_.size())},
                   faded(kBlack, 0.55F));
  canvas.text(fmt::format("Alert {} · {}", level, style.name), Font::body, top_left, {0, 0},
              style.colour);
  for (std::size_t pip = 0; pip < kAlertStyles.size(); ++pip) {
    canvas.rectangle(top_left + Vec2(static_cast<float>(pip) * (kPip.x + 4), 26), kPip,
                     pip < level ? style.colour : faded(kParchment, 0.2F));
  }
  Vec2 at = top_left + Vec2(0, 40);
  for (const Entry& entry : log_) {
    canvas.text(entry.words, Font::small, at, {0, 0}, faded(entry.ink, kLogSeconds - entry.age));
    at.y += kLineHeight;
  }
}

}  // namespace ghould::sample
