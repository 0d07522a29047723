#include "client-cli/connection/address.hpp"

#include <gtest/gtest.h>

namespace inarow::client {
namespace {

std::string address_of(std::string_view text) { return to_string(parse_address(text).value()); }

TEST(Address, IsReadWithOrWithoutAScheme) {
  EXPECT_EQ(address_of("http://example.org"), "http://example.org");
  EXPECT_EQ(address_of("HTTP://Example.ORG:81/"), "http://example.org:81");
  EXPECT_EQ(address_of("ws://example.org:81/ws"), "http://example.org:81");
  EXPECT_EQ(address_of("127.0.0.1:9000"), "http://127.0.0.1:9000");
  EXPECT_EQ(address_of("https://192.0.2.1.example.org"), "https://192.0.2.1.example.org");
}

TEST(Address, ABareHostHasTheServersDefaultPort) {
  EXPECT_EQ(address_of("localhost"), "http://localhost:8080");
}

TEST(Address, KeepsAPathPrefixAndItsCase) {
  EXPECT_EQ(address_of("example.org:80/Games/x/"), "http://example.org/Games/x");
  EXPECT_EQ(address_of("ws://example.org/games/x/ws"), "http://example.org/games/x");
  EXPECT_EQ(address_of("http://example.org/news"), "http://example.org/news");
}

TEST(Address, AnIPv6HostLosesItsBracketsAndGetsThemBack) {
  EXPECT_EQ(parse_address("[::1]:9000/x").value(), (Address{"::1", 9000, "/x"}));
  EXPECT_EQ(invite_link({"::1", 9000, "/x"}, "ID"), "http://[::1]:9000/x/m/ID");
}

TEST(Address, TlsHasItsOwnSchemesAndPort) {
  EXPECT_EQ(parse_address("WSS://example.org/x/ws").value(),
            (Address{"example.org", 443, "/x", true}));
  EXPECT_EQ(address_of("https://example.org:443"), "https://example.org");
  EXPECT_EQ(address_of("https://example.org:80"), "https://example.org:80");
  EXPECT_EQ(address_of("example.org:443"), "http://example.org:443");
}

TEST(Address, IsExposedUnlessEncryptedOrOnThisMachine) {
  for (const auto* safe : {"https://example.org", "localhost", "127.8.0.1", "[::1]"}) {
    EXPECT_FALSE(is_exposed(parse_address(safe).value())) << safe;
  }
  for (const auto* open :
       {"example.org", "127.example.org", "localhost.example.org", "192.0.2.1"}) {
    EXPECT_TRUE(is_exposed(parse_address(open).value())) << open;
  }
}

TEST(Address, NamesWhatIsWrong) {
  const std::pair<std::string_view, BadLink> cases[] = {{"://example.org", BadLink::syntax},
                                                        {"ftp://example.org", BadLink::scheme},
                                                        {"", BadLink::syntax},
                                                        {"http://", BadLink::syntax},
                                                        {"::1:8080", BadLink::syntax},
                                                        {"[::1", BadLink::syntax},
                                                        {"user@example.org", BadLink::syntax},
                                                        {"example.org:", BadLink::port},
                                                        {"example.org:0", BadLink::port},
                                                        {"example.org:65536", BadLink::port},
                                                        {"example.org:99999", BadLink::port},
                                                        {"*.example.org", BadLink::syntax},
                                                        {"example.org:80x", BadLink::syntax},
                                                        {"example.org/a\r\nb: c", BadLink::syntax}};
  for (const auto& [text, fault] : cases) EXPECT_EQ(parse_address(text), fail(fault)) << text;
}

TEST(Link, NamesItsMatchInAnyOfItsForms) {
  const Link expected{Address{"example.org", 81, "/games/m/x"}, "Ab3"};
  for (const std::string tail : {"/m/Ab3", "/m/Ab3/", "/m/Ab3?from=chat", "/m/Ab3#top", "/#Ab3",
                                 "/matches/Ab3.json", "/matches/Ab3.sgf"}) {
    EXPECT_EQ(parse_link("http://example.org:81/games/m/x" + tail), expected) << tail;
  }
}

TEST(Link, MayNameATournament) {
  const Link expected{Address{"example.org", 81}, "t-Ab3"};
  for (const std::string tail : {"/t/t-Ab3", "/#t-Ab3", "/tournaments/t-Ab3.csv"}) {
    EXPECT_EQ(parse_link("http://example.org:81" + tail), expected) << tail;
  }
  EXPECT_EQ(invite_link(*expected.server, expected.match), "http://example.org:81/t/t-Ab3");
}

TEST(Link, MayNameAStudy) {
  const Link expected{Address{"example.org", 81}, "s-Ab3"};
  for (const std::string tail : {"/s/s-Ab3", "/#s-Ab3", "/studies/s-Ab3.sgf"}) {
    EXPECT_EQ(parse_link("http://example.org:81" + tail), expected) << tail;
  }
}

TEST(Link, MayBringPunctuationAlongFromAMessage) {
  EXPECT_EQ(parse_link(" <http://example.org/m/Ab3>.\n"), parse_link("example.org:80/m/Ab3"));
}

TEST(Link, ABareIdHasNoServer) { EXPECT_EQ(parse_link("Ab3"), (Link{std::nullopt, "Ab3"})); }

TEST(Link, WithoutAMatchIsRefused) {
  for (const auto* text : {"http://example.org", "http://example.org/m/", "example.org/#"}) {
    EXPECT_EQ(parse_link(text), fail(BadLink::no_match)) << text;
  }
}

}  // namespace
}  // namespace inarow::client
