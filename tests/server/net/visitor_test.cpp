#include "server/net/visitor.hpp"

#include <gtest/gtest.h>

#include "server/log/repeats.hpp"
#include "server/net/quota.hpp"

namespace inarow::net {
namespace {

Ip ip(std::string_view text) { return settings::parse_ip(text).value(); }

std::string client(std::string_view peer, std::string_view forwarded_for) {
  const std::vector trusted{settings::read_network("172.16.0.0/12"),
                            settings::read_network("fd00::/8")};
  return counted_as(client_of(ip(peer), forwarded_for, trusted));
}

TEST(Visitor, IsTheNearestHopThatIsNoTrustedProxy) {
  EXPECT_EQ(client("172.31.255.255", "192.0.2.9, 192.0.2.1,172.16.0.1"), "192.0.2.1");
  EXPECT_EQ(client("::ffff:172.16.0.1", "192.0.2.1:4711"), "192.0.2.1");
  EXPECT_EQ(client("fd12::1", "[2001:db8::1]:4711"), "2001:db8::/64");
  EXPECT_EQ(client("172.16.0.1", "172.16.0.3, 172.16.0.2"), "172.16.0.3");
}

TEST(Visitor, IsThePeerIfThatIsNotTrustedOrSaysNothingUseful) {
  EXPECT_EQ(client("172.32.0.0", "192.0.2.1"), "172.32.0.0");
  EXPECT_EQ(client("172.15.255.255", "192.0.2.1"), "172.15.255.255");
  for (const char* header : {"", "192.0.2.1, unknown", "[", "192.0.2.256", ":"}) {
    EXPECT_EQ(client("172.16.0.1", header), "172.16.0.1") << header;
  }
}

TEST(Visitor, CountsByItsIpv6NetworkButByItsWholeIpv4Address) {
  EXPECT_EQ(counted_as(ip("2001:db8:1:2:3:4:5:6")), "2001:db8:1:2::/64");
  EXPECT_EQ(counted_as(ip("::ffff:192.0.2.1")), "192.0.2.1");
}

TEST(Origin, MustBeTheHostWhateverTheSchemeCaseOrDefaultPort) {
  EXPECT_TRUE(allows_origin("https://a.example", "A.example:443", {}));
  EXPECT_TRUE(allows_origin("http://[::1]:8080", "[::1]:8080", {}));
  EXPECT_FALSE(allows_origin("https://a.example:8443", "a.example", {}));
  EXPECT_FALSE(allows_origin("https://a.example.b.example", "a.example", {"https://a.example"}));
  EXPECT_FALSE(allows_origin("https://a.example", "", {}));
  EXPECT_FALSE(allows_origin("*", "a.example", {}));
}

TEST(Quota, GivesEachHolderItsShareAndTakesPlacesBack) {
  Quota quota(1);
  auto first = quota.take("a");
  const auto other = quota.take("b");
  EXPECT_TRUE(first && other);
  EXPECT_FALSE(quota.take("a"));
  first.reset();
  EXPECT_EQ(quota.taken(), 1U);
  EXPECT_TRUE(quota.take("a"));
}

TEST(Repeats, AreCountedAndToldAMinuteLater) {
  log::Repeats repeats;
  const log::Repeats::Clock::time_point start;
  EXPECT_EQ(repeats.admit("full", start), 0U);
  EXPECT_EQ(repeats.admit("full", start), std::nullopt);
  EXPECT_EQ(repeats.admit("other", start), 0U);
  EXPECT_EQ(repeats.admit("full", start + std::chrono::seconds{59}), std::nullopt);
  EXPECT_EQ(repeats.admit("full", start + std::chrono::seconds{60}), 2U);
}

}  // namespace
}  // namespace inarow::net
