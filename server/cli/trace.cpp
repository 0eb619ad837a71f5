#include "server/cli/trace.h"

#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>

#include "protocol/error.h"
#include "server/replay/json_numbers.h"

namespace ghould {
namespace {

using Json = nlohmann::ordered_json;

Json line_of(double seconds, const char* event) {
  return {{"t", rounded(seconds)}, {"event", event}};
}

Json line_of(double seconds, const Happening& happening) {
  const auto with = [&](const char* event, const Json& fields) {
    Json line = line_of(seconds, event);
    if (happening.subject != kNoEntity) {
      line["name"] = happening.name;
    }
    line.update(fields);
    return line;
  };
  const std::string& word = happening.word;
  const auto whole = static_cast<int>(happening.number);
  switch (happening.kind) {
    case EventKind::spawn:
      return with("spawn", {{"type", word}});
    case EventKind::death:
      return with("death", Json::object());
    case EventKind::leave:
      break;
    case EventKind::state:
      return with("state", {{"to", word}});
    case EventKind::animation:
      return with("animation", {{"clip", word}, {"speed", rounded(happening.number)}});
    case EventKind::cue:
      return with("cue", {{"cue", word}});
    case EventKind::arrive:
      return with("arrive", {{"point", word}});
    case EventKind::radio:
      return with("radio", {{"call", word}});
    case EventKind::alert:
      return with("alert", {{"level", whole}, {"cause", word}});
    case EventKind::result: {
      // A recording's text is not to be trusted, and a mode may not replace `t` or `event`.
      Json line = with("result", Json::object());
      const Json fields = Json::parse(
          word, [](int depth, auto&&... /*value*/) { return depth <= 1; }, false);
      for (const auto& field : fields.items()) {
        line.emplace(field.key(), Json(field.value()));
      }
      return line;
    }
    case EventKind::damage:
      return with("damage", {{"target", word}, {"amount", whole}});
  }
  return with("leave", Json::object());
}

void write_line(std::ostream& out, const Json& line) {
  out << line.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n';
}

double percentile(std::vector<float>& values, double share) {
  if (values.empty()) {
    return 0;
  }
  const auto rank = values.begin() + std::lround(share * static_cast<double>(values.size() - 1));
  std::ranges::nth_element(values, rank);
  return rounded(*rank, 6);
}

}  // namespace

void Trace::print(Tick tick, std::span<const Happening> happenings) {
  for (const Happening& happening : happenings) {
    write_line(out_, line_of(seconds_at(tick), happening));
    if (happening.kind == EventKind::spawn) {
      names_[happening.subject] = happening.name;
    }
  }
}

bool Trace::wants_poses(Tick tick) {
  // Each pose goes on the tick nearest to its time, so that rounding never adds up.
  const double tick_end = seconds_at(tick) + 0.5 / tick_rate_;
  if (pose_every_ == 0 || next_pose_ > tick_end) {
    return false;
  }
  next_pose_ = (std::floor(tick_end / pose_every_ + 1e-9) + 1) * pose_every_;
  return true;
}

void Trace::print(Tick tick, std::span<const Pose> poses) {
  for (const auto& [id, position, facing] : poses) {
    Json line = line_of(seconds_at(tick), "pose");
    line["name"] = names_[id];
    line["at"] = json_of(position);
    line["facing"] = rounded(degrees_from_yaw(facing), 2);
    write_line(out_, line);
  }
}

void Trace::print(Tick tick, const Difference& difference) const {
  const auto side = [&](const std::optional<Happening>& happening) {
    return happening ? line_of(seconds_at(tick), *happening) : Json();
  };
  Json line = line_of(seconds_at(tick), "difference");
  line["tick"] = tick;
  line["recorded"] = side(difference.recorded);
  line["instead"] = side(difference.instead);
  write_line(out_, line);
}

void Trace::print_summary(Tick tick, std::uint64_t hash, std::vector<float> tick_ms) const {
  Json line = line_of(seconds_at(tick), "summary");
  line["ticks"] = tick;
  line["hash"] = fmt::format("{:016x}", hash);
  line["tick_ms"] = {{"p50", percentile(tick_ms, 0.5)}, {"p99", percentile(tick_ms, 0.99)}};
  write_line(out_, line);
  if (!out_.flush()) {
    throw Error("cannot write the trace to standard output");
  }
}

}  // namespace ghould
