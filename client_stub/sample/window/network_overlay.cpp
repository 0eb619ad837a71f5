#include "client_stub/sample/window/network_overlay.h"

#include <algorithm>
#include <array>

#include "client_stub/sample/view/fading.h"
#include "client_stub/sample/window/hud.h"

namespace ghould::sample {
namespace {

constexpr float kHistorySeconds = 15;
constexpr float kSampleSeconds = 0.25F;
constexpr auto kMostSamples = static_cast<std::size_t>(kHistorySeconds / kSampleSeconds) + 1;
constexpr Vec2 kGraph{120, 20};
constexpr Vec2 kRow{340, 26};
constexpr Colour kTrace{0.45F, 0.80F, 1.0F, 1};

struct Gauge {
  const char* name;
  float client::LinkQuality::*field;
  const char* unit;
  float scale;      // from the field's unit to the one shown
  float least_top;  // of the graph, so that a calm link draws a low line
  int decimals;
};
using client::LinkQuality;
constexpr auto kGauges = std::to_array<Gauge>({
    {"round trip", &LinkQuality::rtt_ms, "ms", 1, 200, 0},
    {"jitter", &LinkQuality::jitter_ms, "ms", 1, 60, 0},
    {"loss", &LinkQuality::loss_percent, "%", 1, 10, 1},
    {"interpolation delay", &LinkQuality::delay_ms, "ms", 1, 200, 0},
    {"snapshots", &LinkQuality::snapshots_per_second, "/s", 1, 40, 1},
    {"received", &LinkQuality::bytes_per_second, "kB/s", 0.001F, 5, 1},
    {"prediction error", &LinkQuality::prediction_error_m, "cm", 100, 5, 1},
    {"silence", &LinkQuality::silence_ms, "ms", 1, 500, 0},
});

void draw_gauge(Canvas& canvas, Vec2 top_left, const Gauge& gauge,
                const std::deque<NetworkOverlay::Sample>& history) {
  const auto value_of = [&](const NetworkOverlay::Sample& sample) {
    return sample.quality.*gauge.field * gauge.scale;
  };
  const Vec2 graph = top_left + Vec2(kRow.x - kGraph.x, 0);
  canvas.text(gauge.name, Font::small, top_left + Vec2(0, kGraph.y / 2), {0, 0.5F},
              faded(kParchment, 0.75F));
  canvas.text(fmt::format("{:.{}f} {}", value_of(history.back()), gauge.decimals, gauge.unit),
              Font::small, graph + Vec2(-10, kGraph.y / 2), {1, 0.5F}, kParchment);

  const float top = std::max(gauge.least_top, value_of(std::ranges::max(history, {}, value_of)));
  const auto point = [&](const NetworkOverlay::Sample& sample) {
    return graph + kGraph * (1.0F - Vec2(sample.age / kHistorySeconds, value_of(sample) / top));
  };
  canvas.rectangle(graph, kGraph, faded(kTrace, 0.1F));
  for (std::size_t index = 1; index < history.size(); ++index) {
    canvas.stroke(point(history[index - 1]), point(history[index]), 0.3F, kTrace);
  }
}

}  // namespace

void NetworkOverlay::handle(const SDL_Event& event) {
  if (event.type == SDL_KEYDOWN && event.key.repeat == 0 &&
      event.key.keysym.scancode == SDL_SCANCODE_N) {
    shown_ = !shown_;
  }
}

void NetworkOverlay::advance(float seconds, const client::Client& connection) {
  grow_older(history_, seconds, kHistorySeconds, kMostSamples);
  if (history_.empty() || history_.back().age >= kSampleSeconds) {
    history_.push_back({connection.link_quality()});
  }
}

void NetworkOverlay::draw(Canvas& canvas) const {
  if (!shown_ || history_.empty()) {
    return;
  }
  constexpr float kHelpHeight = 32;
  constexpr Vec2 kSize{kRow.x, kRow.y * (kGauges.size() - 1) + kGraph.y};
  Vec2 at = canvas.size() - kSize - kMargin - Vec2(0, kHelpHeight);
  canvas.rectangle(at - 8.0F, kSize + 16.0F, faded(kBlack, 0.7F));
  for (const Gauge& gauge : kGauges) {
    draw_gauge(canvas, at, gauge, history_);
    at.y += kRow.y;
  }
}

}  // namespace ghould::sample
