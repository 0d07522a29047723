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
  Turns::queue(context, [&] {
    order += 'a';
    far.send(boost::asio::buffer("move"));
    Turns::queue(context, [&] { order += 'e'; });
  });
  for (const char name : {'b', 'c', 'd'}) Turns::queue(context, [&order, name] { order += name; });
  context.run();

  EXPECT_LE(order.find('!'), 2) << order;
  std::erase(order, '!');
  EXPECT_EQ(order, "abcde");
}

}  // namespace
}  // namespace inarow::net
