#include "server/net/request_head.hpp"

#include <gtest/gtest.h>

namespace inarow::net {
namespace {

TEST(RequestHead, IsLocalOnlyFromLoopback) {
  const auto local = [](const char* peer) {
    return read_request({}, settings::parse_ip(peer).value(), {}).local;
  };
  for (const char* peer : {"127.0.0.1", "127.9.9.9", "::1", "::ffff:127.0.0.1"}) {
    EXPECT_TRUE(local(peer)) << peer;
  }
  for (const char* peer : {"128.0.0.1", "172.17.0.1", "::2", "fd00::1", "::127.0.0.1"}) {
    EXPECT_FALSE(local(peer)) << peer;
  }
}

}  // namespace
}  // namespace inarow::net
