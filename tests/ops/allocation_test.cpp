#include "server/ops/allocation.h"

#include <gtest/gtest.h>

namespace ghould {
namespace {

using Request = Allocation::Request;

// A server that was Ready, and that an allocator has just handed out.
class Allocated : public testing::Test {
 protected:
  static constexpr int kIdleSeconds = 10;

  void SetUp() override {
    ASSERT_EQ(after(0, "Scheduled", ""), Request::ready);
    allocation.on_ready_accepted();
    ASSERT_EQ(after(1, "Ready", ""), Request::none);
    ASSERT_EQ(after(1, "Allocated", "first"), Request::none);
  }

  Request after(int seconds, const char* state, const char* stamp) {
    vitals.last_turn += std::chrono::seconds(seconds);
    return allocation.next({"name", state, stamp}, vitals, vitals.last_turn);
  }
  void release() {
    ASSERT_EQ(after(kIdleSeconds, "Allocated", "first"), Request::ready);
    allocation.on_ready_accepted();
  }

  Allocation allocation{std::chrono::seconds(kIdleSeconds)};
  Vitals vitals{Vitals::State::serving};
};

TEST_F(Allocated, WaitsForItsPlayersAndThenAsksForReadyUntilThatIsAccepted) {
  EXPECT_EQ(after(kIdleSeconds - 1, "Allocated", "first"), Request::none);
  EXPECT_EQ(after(1, "Allocated", "first"), Request::ready);
  EXPECT_EQ(after(1, "Allocated", "first"), Request::ready);
  allocation.on_ready_accepted();
  EXPECT_EQ(after(1, "Allocated", "first"), Request::none);
  EXPECT_EQ(after(1, "Ready", "first"), Request::none);
}

TEST_F(Allocated, StaysSoWhileASeatIsTakenOrItDrains) {
  vitals.seats_taken = 1;
  EXPECT_EQ(after(1000, "Allocated", "first"), Request::none);
  vitals = {Vitals::State::draining, false, vitals.last_turn};
  EXPECT_EQ(after(1000, "Allocated", "first"), Request::none);
}

TEST_F(Allocated, StaysSoForANewcomerWhomTheVitalsDoNotYetCount) {
  EXPECT_TRUE(allocation.may_admit());
  EXPECT_EQ(after(kIdleSeconds, "Allocated", "first"), Request::none);
  const net::Time much_later = vitals.last_turn + std::chrono::hours(1);
  EXPECT_EQ(allocation.next({"name", "Allocated", "first"}, vitals, much_later), Request::none);
}

TEST_F(Allocated, WaitsAfreshWhenHandedOutAgain) {
  EXPECT_EQ(after(kIdleSeconds, "Allocated", "second"), Request::none);
  EXPECT_EQ(after(kIdleSeconds - 1, "Allocated", "second"), Request::none);
  EXPECT_EQ(after(1, "Allocated", "second"), Request::ready);
}

TEST_F(Allocated, AdmitsNobodyOnAnAllocationThatItHasGivenUp) {
  release();
  EXPECT_FALSE(allocation.may_admit());
  EXPECT_EQ(after(0, "Allocated", "first"), Request::allocate);
  EXPECT_FALSE(allocation.may_admit());
  EXPECT_EQ(after(0, "Allocated", "its own"), Request::none);
  EXPECT_TRUE(allocation.may_admit());
}

TEST_F(Allocated, TakesBackAnAllocationThatItsReadyOverwrote) {
  release();
  EXPECT_EQ(after(1, "RequestReady", "second"), Request::none);
  EXPECT_EQ(after(1, "Ready", "second"), Request::allocate);
}

TEST_F(Allocated, AdmitsNobodyOnceTheFleetHasGivenItUp) {
  for (const char* state : {"Shutdown", "Unhealthy"}) {
    EXPECT_EQ(after(1, state, "first"), Request::none);
    EXPECT_FALSE(allocation.may_admit());
  }
}

}  // namespace
}  // namespace ghould
