#include "client_stub/library/server_clock.h"

#include <algorithm>
#include <cmath>

namespace ghould::client {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

constexpr double kStampResolution = 1;

}  // namespace

void ServerClock::stamped_before(std::uint16_t stamp, net::Time arrived) {
  constexpr double kMostDrift = 100e-6;  // of two quartz clocks
  const double offset = offset_if(stamp, arrived);
  if (updated_) {
    const double drift = Milliseconds(arrived - *updated_).count() * kMostDrift;
    least_ = std::max(least_ - drift, offset);
    most_ = std::max(most_ + drift, least_);
  } else {
    least_ = offset;
  }
  updated_ = arrived;
}

void ServerClock::stamped_after(std::uint16_t stamp, net::Time sent) {
  most_ = std::min(most_, offset_if(stamp, sent) + kStampResolution);
  least_ = std::min(least_, most_);
}

float ServerClock::age_ms(std::uint16_t stamp, net::Time now) const {
  const double offset = (least_ + most_) / 2;
  return static_cast<float>(std::max(0.0, offset - offset_if(stamp, now) - kStampResolution / 2));
}

double ServerClock::offset_if(std::uint16_t stamp, net::Time time) const {
  constexpr double kWrap = 65536;
  const double offset = stamp - Milliseconds(time.time_since_epoch()).count();
  return least_ + std::remainder(offset - least_, kWrap);
}

}  // namespace ghould::client
