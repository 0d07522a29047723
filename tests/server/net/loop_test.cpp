#include "server/net/loop.hpp"

#include <gtest/gtest.h>

#include <future>

namespace inarow::net {
namespace {

TEST(Loop, GoesOnAfterATaskHasRunOutOfMemory) {
  std::promise<void> ran;
  Loop loop;
  loop.post([] { throw std::bad_alloc(); });
  loop.post([&ran] { ran.set_value(); });
  EXPECT_EQ(ran.get_future().wait_for(std::chrono::minutes{1}), std::future_status::ready);
}

}  // namespace
}  // namespace inarow::net
