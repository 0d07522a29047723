#include <fmt/core.h>
#include <gmock/gmock.h>

#include <fstream>

#include "protocol/codec/json.hpp"
#include "server/settings/load.hpp"
#include "server/settings/sources.hpp"
#include "tests/support/temporary_folder.hpp"

namespace inarow::settings {
namespace {

using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;
using Words = std::vector<std::string>;

const std::string a_token = "0123456789abcdef";

std::string complaint(const Words& arguments, const Words& environment = {}) try {
  static_cast<void>(load(arguments, environment));
  return "accepted";
} catch (const BadInput& error) {
  return error.what();
}

class SettingsFile : public ::testing::Test {
 protected:
  std::string saved(const std::string& text, const char* name = "s.toml") {
    const auto path = folder_.path() / name;
    std::ofstream(path) << text;
    return path;
  }

 private:
  testing::TemporaryFolder folder_;
};

TEST_F(SettingsFile, NatsUrlsMayBeAnArray) {
  const std::string file = saved("postgres = 'postgresql:///x'\nnats = ['nats://a', 'nats://b']\n");
  EXPECT_EQ(load({"--config", file}, {}).settings.nats.urls, (Words{"nats://a", "nats://b"}));
}

TEST_F(SettingsFile, AFlagBeatsAVariableWhichBeatsTheFile) {
  const std::string file = saved("threads = 3\nretention_days = 3\nprefix = 'file'\n");
  const Invocation asked =
      load({"--threads", "9", "--threads=5", "--print-settings"},
           {"INAROW_CONFIG=" + file, "INAROW_THREADS=4", "INAROW_RETENTION_DAYS=4"});
  EXPECT_EQ(asked.settings.threads, 5U);
  EXPECT_EQ(asked.settings.retention_days, 4);
  EXPECT_EQ(asked.settings.prefix, "/file");
  EXPECT_THAT(asked.printed, AllOf(ContainsRegex("threads = 5 +# --threads\n"),
                                   ContainsRegex("retention-days = 4 +# INAROW_RETENTION_DAYS\n"),
                                   ContainsRegex("prefix = \"/file\" +# [^\n]*s.toml, line 3\n"),
                                   ContainsRegex("data = \"data\" +# default\n")));
}

TEST_F(SettingsFile, WhatIsPrintedReadsBackTheSame) {
  Invocation first = load({"--print-settings", "--data", "a \"b\"\\ # 五", "--test-clock",
                           "--origins", "https://a.example", "--origins", "*", "--trusted-proxies",
                           "10.1.2.3/8, ::1", "--chat-rate", "7/1m", "--listen", "[::]:1"},
                          {});
  Invocation second = load({"--config", saved(first.printed)}, {});
  const Table before = table_of(first.settings);
  const Table after = table_of(second.settings);
  for (std::size_t i = 0; i < before.size(); ++i) {
    EXPECT_EQ(before[i].value.show(), after[i].value.show()) << before[i].name;
  }
  EXPECT_EQ(second.settings.origins, (Words{"https://a.example", "*"}));
  EXPECT_TRUE(second.settings.test_clock);
}

TEST_F(SettingsFile, ABadOneIsNamedWithItsLine) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"\nlissen = 'a:1'", "line 2: 'lissen' is not a setting. Did you mean 'listen'?"},
      {"threads = 0", "line 1: 'threads' can't be '0': write a whole number from 1 to 256."},
      {"threads = 1.5", "line 1: 'threads' must be a string, a whole number"},
      {"data = true", "'data' can't be 'true': write DIR"},
      {"data = ['a']", "write one value, not a list"},
      {R"(data = "C:\temp")", "no control characters"},
      {"origins = [1]", "may list only strings"},
      {"[tls]\ncert = 'a'", "line 1: 'tls' is a section"},
      {"log-level = 'info'\nlog_level = 'debug'", "is also set in"},
      {"\n\nlisten = 0.0.0.0:80", "line 3 is not TOML"},
      {"data =\u00A0'a'", "\\u00A0"},
      {"\ndata = 'M\xFCller'", "line 2 is not UTF-8"},
      {std::string(70'000, '#'), "larger than 65536"},
  };
  for (const auto& [text, message] : cases) {
    EXPECT_THAT(complaint({"--threads", "1", "--config", saved(text)}), HasSubstr(message));
  }
  EXPECT_THAT(complaint({"--config", "none.toml"}),
              HasSubstr("'none.toml': there is no such file"));
}

TEST_F(SettingsFile, TheLaterOfATokenAndItsFileWins) {
  const std::string file = saved(a_token + "-file\n", "token");
  EXPECT_EQ(
      load({"--admin-token-file", file}, {"INAROW_ADMIN_TOKEN=" + a_token}).settings.admin_token,
      a_token + "-file");
  EXPECT_EQ(
      load({"--admin-token", a_token}, {"INAROW_ADMIN_TOKEN_FILE=" + file}).settings.admin_token,
      a_token);
  EXPECT_THAT(complaint({"--admin-token", a_token, "--admin-token-file", file}),
              HasSubstr("both set"));
  EXPECT_THAT(complaint({"--admin-token-file", saved("\n", "token")}),
              HasSubstr("gives no admin token"));
  EXPECT_EQ(complaint({"--admin-token-file", "none", "--backup", "b.db"}), "accepted");
}

TEST(Settings, ASecretIsNeverShown) {
  EXPECT_THAT(load({"--print-settings", "--admin-token", a_token}, {}).printed,
              AllOf(HasSubstr("admin-token = \"********\""), Not(HasSubstr("0123"))));
  for (const Words& arguments : {Words{"--admin-token", "0123"}, Words{"--admin-tokn", a_token},
                                 Words{"--admin-tokn=" + a_token},
                                 Words{"--admin-token", a_token + std::string(241, 'x')}}) {
    EXPECT_THAT(complaint(arguments), AllOf(HasSubstr("--admin-token"), Not(HasSubstr("0123"))));
  }
}

TEST(Settings, NoPartOfADatabasesPasswordIsShown) {
  for (const std::string url :
       {"postgres://u:0123%40@[::1]:5432,b/db?sslmode=require", "postgresql:///db?password=0123"}) {
    const Invocation asked = load({"--print-settings"}, {"INAROW_POSTGRES=" + url});
    EXPECT_EQ(asked.settings.postgres, url);
    EXPECT_THAT(asked.printed, Not(HasSubstr("0123")));
  }
  for (const char* url :
       {"postgres://u:a@0123@h/db", "postgres://u:0123/a@h/db", "postgres://u:0123%zz@h/db",
        "postgres://u:0123x/db", "postgres://h/db?password=a&0123=b", "postgres://u:0123@[h/db",
        "mysql://u:0123@h/db", "password=0123", "********"}) {
    EXPECT_THAT(complaint({"--postgres", url}),
                AllOf(HasSubstr("write postgresql://"), Not(HasSubstr("0123"))));
  }
}

TEST(Settings, NatsUrlsAreAListAndNeverShown) {
  const Invocation asked =
      load({"--print-settings"},
           {"INAROW_NATS=nats://u:0123%2c%25+/@@a.example:4222/,\n nats://[::1],"});
  EXPECT_EQ(asked.settings.nats.urls, (Words{"nats://a.example:4222", "nats://[::1]"}));
  EXPECT_EQ(asked.settings.nats.user + " " + asked.settings.nats.password, "u 0123,%+/@");
  EXPECT_THAT(asked.printed, Not(HasSubstr("0123")));
  for (const char* urls :
       {"u:0123@h:4222", "http://u:0123@h", "nats://u:0123@h:99999", "nats://u:a,0123@h",
        "nats://u:0123%@h", "nats://u:0123@h,nats://u:b@i", "tls://u:0123@h,nats://i"}) {
    EXPECT_THAT(complaint({"--nats", urls}),
                AllOf(HasSubstr("write nats://"), Not(HasSubstr("0123"))));
  }
  EXPECT_THAT(complaint({"--nats", "nats://h"}), HasSubstr("needs 'postgres' too"));
}

TEST(Settings, ABadFlagIsNamed) {
  const std::vector<std::pair<Words, std::string>> cases{
      {{"--treads", "2"}, "--treads is not a setting. Did you mean --threads?"},
      {{"--port", "80"}, "Did you mean --listen?"},
      {{"--cert", "a"}, "Did you mean --tls-cert?"},
      {{"--zebra"}, "--help lists them"},
      {{"serve"}, "'serve' follows no flag"},
      {{"--data"}, "--data needs a value"},
      {{"--data", "--test-clock"}, "--data needs a value"},
      {{"--data", ""}, "it needs a value"},
      {{"--threads", "2x"}, "--threads can't be '2x'"},
      {{"--threads", "99999999999999999999"}, "from 1 to 256"},
      {{"--log-format", "xml"}, "one of text, json"},
      {{"--listen", "::1:80"}, "write HOST:PORT"},
      {{"--listen", "http://a:80"}, "write HOST:PORT"},
      {{"--listen", "a:80x"}, "write HOST:PORT"},
      {{"--listen", "a:99999"}, "write HOST:PORT"},
      {{"--origins", "https://*.example"}, "such as https://example.org"},
      {{"--origins", "a.example"}, "such as https://example.org"},
      {{"--origins", "https://a.example/page"}, "no path"},
      {{"--trusted-proxies", "10.0.0.0/33"}, "such as 127.0.0.1"},
      {{"--trusted-proxies", "proxy"}, "such as 127.0.0.1"},
      {{"--prefix", "/a/../b"}, "write a path"},
      {{"--prefix", "/a\r\nb"}, "write a path"},
      {{"--chat-rate", "5"}, "write COUNT/TIME"},
      {{"--chat-rate", "5000/s"}, "1000 a second"},
      {{"--tls-key", "k"}, "'tls-key' (--tls-key) needs 'tls-cert'"},
      {{"--ping-interval-ms", "60000"}, "less than 'idle-timeout-ms' (default)"},
      {{"--backup", "a", "--restore", "b"}, "can't be combined"},
      {{"--backup", "a", "--postgres", "postgres:///db"}, "Use pg_dump"},
      {{"--restore", "a", "--postgres", "postgres:///db"}, "Use pg_restore"},
      {{"--backup", "a", "--postgres", "postgres:///db", "--postgres", ""}, "accepted"},
      {{"--copy-to-postgres"}, "needs --postgres"},
  };
  for (const auto& [arguments, message] : cases)
    EXPECT_THAT(complaint(arguments), HasSubstr(message));
}

TEST(Settings, ARateIsABurstAndTheTimeThatItTakesToRefill) {
  const host::Rate rate = load({"--guest-rate", "30 / 2m"}, {}).settings.limits.guests;
  EXPECT_EQ(rate.burst, 30);
  EXPECT_EQ(rate.interval, Millis{4000});
}

TEST(Settings, VariablesOfOtherProgramsAndEmptyOnesAreLeftAlone) {
  EXPECT_EQ(complaint({}, {"INAROW_SERVER=http://a", "INAROW_BIN=b", "INAROW_LISTEN=", "PATH=/bin",
                           "INAROW_PORT=tcp://10.0.0.1:8080", "INAROW_PORT_8080_TCP_PORT=8080",
                           "INAROW_SERVICE_HOST=10.0.0.1", "INAROW_METRICS_SERVICE_PORT=9090",
                           "INAROW_NAME=/web/inarow", "INAROW_ENV_LANG=C"}),
            "accepted");
  EXPECT_THAT(complaint({}, {"INAROW_PORT=80"}), HasSubstr("Did you mean INAROW_LISTEN?"));
}

TEST(Settings, VariablesFromAFileSavedOnWindowsAreRead) {
  const Settings read =
      load({}, {"\uFEFFINAROW_THREADS=7\r", "INAROW_RATE_LIMITS = Off \r"}).settings;
  EXPECT_EQ(read.threads, 7U);
  EXPECT_FALSE(read.limits.rates);
}

TEST(Settings, TheHelpHasEachOneWithItsRangeAndDefault) {
  const std::string help = help_text();
  Settings defaults;
  for (const Setting& row : table_of(defaults)) {
    EXPECT_THAT(help, HasSubstr(fmt::format("  --{} ", row.name)));
  }
  EXPECT_THAT(help, HasSubstr("Open seeks of a player. Range: 1 to 1000 (default 5)\n"));
  EXPECT_THAT(help, HasSubstr("Requests of a connection (default 500/5s)\n"));
}

}  // namespace
}  // namespace inarow::settings
