#include <cmath>

#include <gtest/gtest.h>

#include "client_stub/bots/histogram.h"
#include "client_stub/library/input_pacer.h"

namespace ghould {
namespace {

TEST(Histogram, GivesPercentilesToOnePercent) {
  bots::Histogram histogram;
  for (int sample = 1; sample <= 1000; ++sample) {
    histogram.add(sample);
  }
  EXPECT_NEAR(histogram.percentile(0), 1, 0.01);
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

TEST(InputPacer, KeepsTheTickRateAtAnyFrameRate) {
  for (const int frame_rate : {7, 20, 144}) {
    client::InputPacer pacer(30);
    EXPECT_EQ(pacer.advance(0), 1);
    int inputs = 0;
    for (int frame = 1; frame <= frame_rate * 10; ++frame) {
      inputs += pacer.advance(30.0 * frame / frame_rate);
    }
    EXPECT_EQ(inputs, 300);
  }
}

TEST(InputPacer, SkipsMostOfWhatAStallMissed) {
  client::InputPacer pacer(30);
  pacer.advance(0);
  EXPECT_EQ(pacer.advance(1800), 6);
  EXPECT_EQ(pacer.advance(1800), 0);
}

}  // namespace
}  // namespace ghould
