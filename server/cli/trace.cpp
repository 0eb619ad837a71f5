#include "server/cli/trace.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace ghould {
namespace {

using Json = nlohmann::ordered_json;

double seconds_of(const Match& match) {
  return static_cast<double>(match.tick()) / match.stage().movement().tick_rate;
}

Json line_of(const Match& match, const char* event) {
  return {{"t", rounded(seconds_of(match))}, {"event", event}};
}

double percentile(std::vector<float>& values, double share) {
  if (values.empty()) {
    return 0;
  }
  const auto rank = values.begin() + std::lround(share * static_cast<double>(values.size() - 1));
  std::ranges::nth_element(values, rank);
  return std::round(*rank * 1e6) / 1e6;
}

}  // namespace

double rounded(double value) {
  return std::round(value * 1e4) / 1e4 + 0.0;  // adding zero clears the sign of -0
}

void Trace::print_tick() {
  for (const Event& event : run_.events()) {
    print_event(event);
  }
  print_poses();
}

void Trace::print_event(const Event& event) const {
  const Match& match = run_.match();
  const Catalog& catalog = match.stage().catalog();
  const auto print = [&](const char* kind, const Json& fields) {
    Json line = line_of(match, kind);
    if (event.subject != kNoEntity) {
      line["name"] = match.name_of(event.subject);
    }
    line.update(fields);
    out_ << line << '\n';
  };
  switch (event.kind) {
    case EventKind::spawn:
      return print("spawn", {{"type", catalog.types[event.value].name}});
    case EventKind::death:
      return print("death", Json::object());
    case EventKind::leave:
      return print("leave", Json::object());
    case EventKind::state:
      return print("state", {{"to", match.monster(event.subject).type->states[event.value].name}});
    case EventKind::animation:
      return print("animation",
                   {{"clip", catalog.clips[event.value].name}, {"speed", rounded(event.speed)}});
    case EventKind::cue:
      return print("cue", {{"cue", catalog.cues[event.value]}});
    case EventKind::arrive:
      return print("arrive",
                   {{"point", match.stage().sites(MarkerKind::patrol)[event.value].name}});
    case EventKind::radio:
      return print("radio", {{"call", catalog.cues[event.value]}});
    case EventKind::alert:
      return print("alert", {{"level", event.value}, {"cause", catalog.cues[event.other]}});
    case EventKind::damage:
      return print("damage", {{"target", match.name_of(event.other)}, {"amount", event.value}});
  }
}

void Trace::print_poses() {
  const Match& match = run_.match();
  const double every = run_.scenario().pose_every;
  // Each pose goes on the tick nearest to its time, so that rounding never adds up.
  const double tick_end = seconds_of(match) + 0.5 / match.stage().movement().tick_rate;
  if (every == 0 || next_pose_ > tick_end) {
    return;
  }
  next_pose_ = (std::floor(tick_end / every + 1e-9) + 1) * every;
  match.describe(states_);
  for (const EntityState& state : states_) {
    if (match.stage().catalog().types[state.type].role > Role::bystander) {
      continue;  // a thing, and not someone
    }
    Json line = line_of(match, "pose");
    line["name"] = match.name_of(state.id);
    line["at"] = {rounded(state.position.x), rounded(state.position.y), rounded(state.position.z)};
    line["facing"] = std::round(degrees_from_yaw(state.facing) * 100.0) / 100;
    out_ << line << '\n';
  }
}

void Trace::print_summary(std::vector<float> tick_ms) const {
  Json line = line_of(run_.match(), "summary");
  line["ticks"] = run_.match().tick();
  line["hash"] = fmt::format("{:016x}", run_.match().hash());
  line["tick_ms"] = {{"p50", percentile(tick_ms, 0.5)}, {"p99", percentile(tick_ms, 0.99)}};
  out_ << line << '\n';
}

}  // namespace ghould
