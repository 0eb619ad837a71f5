#include <cmath>

#include <gtest/gtest.h>

#include "client_stub/bots/histogram.h"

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

}  // namespace
}  // namespace ghould
