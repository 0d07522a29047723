#include "server/net/turns.hpp"

#include <gtest/gtest.h>

#include <boost/asio/local/connect_pair.hpp>
#include <boost/asio/local/stream_protocol.hpp>

namespace inarow::net {
namespace {

TEST(Turns, LetASocketInBetweenAndKeepTheirOrder) {
  using Local = boost::asio::local::stream_protocol::socket;
  boost::asio::io_context context(1);
  Local near(context);
  Local far(context);
  boost::asio::local::connect_pair(near, far);
  std::string order;
  near.async_wait(Local::wait_read, [&](boost::system::error_code) { order += '!'; });
  Turns::queue(context, 1, [&] {
    order += 'a';
    far.send(boost::asio::buffer("move"));
    Turns::queue(context, 1, [&] { order += 'e'; });
  });
  for (const char name : {'b', 'c', 'd'})
    Turns::queue(context, 1, [&order, name] { order += name; });
  context.run();

  EXPECT_LE(order.find('!'), 2) << order;
  std::erase(order, '!');
  EXPECT_EQ(order, "abcde");
}

TEST(Turns, GoRoundTheirOwners) {
  boost::asio::io_context context(1);
  std::string order;
  for (const char owner : std::string("aaaabbc")) {
    Turns::queue(context, owner, [&order, owner] { order += owner; });
  }
  context.run();

  EXPECT_EQ(order, "abcabaa");
}

TEST(Turns, LeaveHalfOfTheTimeToOtherWork) {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::milliseconds cost{5};
  boost::asio::io_context context(1);
  Clock::time_point ended;
  Turns::queue(context, 1, [&] {
    const Clock::time_point began = Clock::now();
    while (ended < began + cost) ended = Clock::now();
  });
  context.run();
  Clock::duration rest{};
  Turns::queue(context, 2, [&] { rest = Clock::now() - ended; });
  context.restart();
  context.run();

  EXPECT_GE(rest, cost);
}

}  // namespace
}  // namespace inarow::net
