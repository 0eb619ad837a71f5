#include <cmath>

#include <gtest/gtest.h>

#include "client_stub/bots/histogram.h"
#include "client_stub/support/tick_pacer.h"

namespace ghould {
namespace {

TEST(Histogram, GivesPercentilesToOnePercent) {
  bots::Histogram histogram;
  for (int sample = 1; sample <= 1000; ++sample) {
    histogram.add(sample);
  }
  EXPECT_NEAR(histogram.percentile(50), 500, 5);
  EXPECT_NEAR(histogram.percentile(99), 990, 9.9);
}

TEST(Histogram, TakesAnySample) {
  bots::Histogram histogram;
  EXPECT_EQ(histogram.percentile(99), 0);
  for (const double sample : {0.0, -1.0, double{NAN}, double{INFINITY}}) {
    histogram.add(sample);
  }
  EXPECT_EQ(histogram.percentile(75), 0);
  EXPECT_GE(histogram.percentile(100), 1e6);
}

TEST(TickPacer, KeepsTheTickRateAtAnyFrameRate) {
  for (const int frame_rate : {7, 20, 144}) {
    client::TickPacer pacer(30);
    int ticks = pacer.advance(client::Seconds(0.01));
    for (int frame = 0; frame < frame_rate * 10; ++frame) {
      ticks += pacer.advance(client::Seconds(1.0 / frame_rate));
    }
    EXPECT_EQ(ticks, 300);
    EXPECT_NEAR(pacer.phase(), 0.3, 1e-4);
  }
}

TEST(TickPacer, SkipsWhatAStallMissed) {
  client::TickPacer pacer(30);
  EXPECT_EQ(pacer.advance(client::Seconds(60)), client::TickPacer::kMostTicksAtOnce);
  EXPECT_EQ(pacer.advance(client::Seconds(0)), 0);
}

}  // namespace
}  // namespace ghould
