#include "server/settings/table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <thread>
#include <utility>

#include "protocol/codec/json.hpp"

namespace inarow::settings {
namespace {

constexpr std::int64_t million = 1'000'000;
constexpr std::int64_t hour_ms = 3'600'000;

Table network_rows(Settings& s) {
  return {
      {"listen", required(endpoint(s.listen)), "Where to serve. Port 0 picks a free one"},
      {"tls-cert", path(s.tls_cert, "FILE"),
       "Serve TLS with this PEM certificate chain. SIGHUP reads it again"},
      {"tls-key", path(s.tls_key, "FILE"), "The certificate's PEM key, with no passphrase"},
      {"prefix", prefix(s.prefix), "Serve under this path, for a proxy that passes it on"},
      {"origins", origins(s.origins), "Other sites whose pages may connect, or * for all"},
      {"trusted-proxies", networks(s.trusted_proxies),
       "Addresses or networks whose X-Forwarded-For is believed"},
      {"threads", count(s.threads, 1, 256), "Network threads: half the cores, up to 8, unless set"},
      {"bot-threads", count(s.bot_threads, 1, 256),
       "Threads on which bots think: half the cores, up to 8, unless set"},
      // What is left of 10 s is for closing connections and the last write.
      {"drain-delay-ms", millis(s.drain_delay, 0, 5000),
       "How long to serve on after SIGTERM, with /readyz failing"},
  };
}

Table data_rows(Settings& s) {
  return {
      {"data", required(path(s.data, "DIR")), "The folder that holds the store"},
      {"postgres", postgres_url(s.postgres),
       "Keep the store in this PostgreSQL database, and not in --data"},
      {"nats", nats_urls(s.nats), "With --postgres: be a node of a cluster, through these servers"},
      {"lease-ms", millis(s.lease, 1000, 60'000),
       "How long a node may be silent before the others take its matches"},
      {"retention-days", count(s.retention_days, 0, 36'500),
       "How long a finished match is kept; 0 is for ever"},
      {"levels", path(s.levels, "DIR"), "Match-3 levels to offer beside the built-in ones"},
      {"web", path(s.web, "DIR"), "A folder to serve in place of the built-in page"},
  };
}

Table operator_rows(Settings& s) {
  return {
      {"admin-token", secret(s.admin_token, "TOKEN", 16, "'openssl rand -hex 24' prints"),
       "Turns 'inarow admin' on; 16 to 256 bytes"},
      {"admin-token-file", path(s.admin_token_file, "FILE"), "A file that holds that token"},
      {"metrics-listen", endpoint(s.metrics_listen), "Serve /metrics here, and only here"},
      {"log-format", choice(s.log_format), "How lines are written to standard error"},
      {"log-level", choice(s.log_level), "The least that is logged"},
  };
}

Table moderation_rows(Settings& s) {
  host::Limits& l = s.limits;
  return {
      {"review-cpu", count(l.review_cpu, 0, 100),
       "Percent of a core for reviewing rated games; at 0 they wait"},
      {"invitation-code",
       secret(l.invitation_code, "CODE", 6, "letters and digits that people can type"),
       "New players must give this code; 6 to 256 bytes"},
      {"guests", toggle(l.guests_play), "Off lets a guest do nothing but register or log in"},
      {"chat", toggle(l.chat_is_on), "Off refuses every chat line"},
  };
}

Table fair_use_rows(Settings& s) {
  host::Limits& l = s.limits;
  return {
      {"max-connections-per-address", count(s.connections_per_address, 1, million),
       "Connections from an address"},
      {"max-open-matches", count(l.open_matches, 1, million), "Unfinished matches of a player"},
      {"max-open-seeks", count(l.open_seeks, 1, 1000), "Open seeks of a player"},
      {"max-open-tournaments", count(l.open_tournaments, 1, 1000),
       "Unfinished tournaments of an organiser"},
      {"max-subscriptions", count(l.subscriptions, 1, million), "Subscriptions of a connection"},
      {"handshake-rate", rate(s.handshakes), "TLS handshakes from an address"},
      {"request-rate", rate(l.requests), "Requests of a connection"},
      {"guest-rate", rate(l.guests), "New guests from an address"},
      {"create-rate", rate(l.creations), "New matches and seeks from an address"},
      {"lasting-seek-rate", rate(l.lasting_seeks), "Days-per-move seeks from an address"},
      {"player-storage-rate", rate(l.player_storage),
       "KiB that a player's requests add to the store"},
      {"address-storage-rate", rate(l.address_storage),
       "KiB that an address's requests add to the store"},
      {"record-rate", rate(l.records), "Records for an address, and each 256 KiB of them"},
      {"query-rate", rate(l.queries), "Profiles, histories and leaderboards for an address"},
      {"analysis-rate", rate(l.analyses), "Games analysed for an address"},
      {"password-rate", rate(l.passwords), "Passwords hashed for a player"},
      {"guess-rate", rate(l.guesses), "Wrong passwords for an account from one device"},
      {"account-guess-rate", rate(l.all_guesses), "Wrong passwords for an account from anywhere"},
      {"chat-rate", rate(l.chat), "Chat lines of a player"},
      {"report-rate", rate(l.reports), "Reports from a player"},
      {"spectator-chat-rate", rate(l.spectators_chat), "Chat lines of all a match's spectators"},
  };
}

Table firm_rows(Settings& s) {
  host::Limits& l = s.limits;
  return {
      {"max-connections", count(s.connections, 1, million),
       "Connections in all, if the descriptor limit allows as many"},
      {"max-matches", count(l.all_matches, 1, 100 * million), "Matches in memory"},
      {"max-request-bytes", count(l.request.bytes, 1024, 512 * 1024), "The size of a request"},
      {"max-request-depth", count(l.request.depth, 8, 64), "How deep a request's JSON nests"},
      {"max-send-queue-bytes", count(l.outbox_bytes, 16 * 1024, 1024 * 1024 * 1024),
       "Unsent frames of a connection"},
      {"max-match-queue", count(l.topic_queue, 1, million), "Requests waiting at one match"},
      {"max-store-queue", count(l.store_queue, 1, million),
       "Writes, and reads, waiting at the store"},
      {"max-password-queue", count(l.hash_queue, 1, million), "Passwords waiting to be hashed"},
      {"max-analysis-queue", count(l.analysis_queue, 1, million), "Games waiting to be analysed"},
      {"max-bot-queue", count(l.bot_queue, 1, million),
       "Bots waiting to think, past which no match against one starts"},
      {"max-seeks", count(l.all_seeks, 1, million), "Open seeks in all"},
      {"passcode-rate", rate(l.passcodes), "Wrong passcodes for a match from one address"},
      {"admin-guess-rate", rate(l.admin_guesses), "Wrong admin tokens from an address"},
      {"lobby-patch-rate", rate(l.lobby_patches), "Patches of the lobby"},
  };
}

Table time_rows(Settings& s) {
  return {
      {"hello-timeout-ms", millis(s.timeouts.hello, 10, hour_ms),
       "Time for an HTTP request to arrive, and then for hello"},
      {"ping-interval-ms", millis(s.timeouts.ping, 10, hour_ms),
       "Time between pings and heartbeats"},
      {"idle-timeout-ms", millis(s.timeouts.idle, 10, hour_ms),
       "Time after which a client that sends or reads nothing is dropped"},
      {"lag-allowance-ms", millis(s.limits.lag_allowance, 0, 10'000),
       "The most network lag that is not charged to one move"},
      {"lag-quota-ms", millis(s.limits.lag_quota, 0, 60'000), "A seat's store of such allowances"},
      {"lag-refill-ms", millis(s.limits.lag_refill, 0, 10'000),
       "What each move adds to that store"},
      {"longest-pause-ms", millis(s.limits.longest_pause, 500, hour_ms),
       "A longer freeze, or failure of the store, is charged to no clock"},
      {"commit-delay-ms", millis(s.limits.commit_delay, 0, 100),
       "The longest that writes are left to gather, under load, for one sync"},
      {"linger-ms", millis(s.limits.linger, 0, 24 * hour_ms),
       "How long a match with no viewer stays in memory"},
  };
}

Table test_rows(Settings& s) {
  return {
      {"rate-limits", toggle(s.limits.rates), "Off lifts the limits on fair use"},
      {"test-clock", toggle(s.test_clock, Value::Kind::flag),
       "Game time moves only by advance_clock, which any client may send"},
  };
}

// Whatever JSON escapes, TOML reads the same way.
std::string toml_of(const Value& value) {
  std::string text = value.show();
  switch (value.kind) {
    case Value::Kind::number: return text;
    case Value::Kind::toggle:
    case Value::Kind::flag: return text == "on" ? "true" : "false";
    case Value::Kind::list: return to_text(items_of(text));
    case Value::Kind::text:
    case Value::Kind::secret: break;
  }
  return to_text(text);
}

}  // namespace

unsigned default_threads() { return std::clamp(std::thread::hardware_concurrency() / 2, 1U, 8U); }

Table table_of(Settings& settings) {
  Table table;
  const auto add = [&table](std::string_view group, Table rows) {
    for (Setting& row : rows) table.emplace_back(std::move(row)).group = group;
  };
  add("Network", network_rows(settings));
  add("Data", data_rows(settings));
  add("Watching and acting", operator_rows(settings));
  add("Moderation", moderation_rows(settings));
  add("Limits on fair use", fair_use_rows(settings));
  add("Limits that always hold", firm_rows(settings));
  add("Times", time_rows(settings));
  add("For tests and benchmarks", test_rows(settings));
  return table;
}

std::string settings_text(const Table& table) {
  std::string text;
  std::string_view group;
  for (const Setting& row : table) {
    if (std::exchange(group, row.group) != row.group) {
      text += fmt::format("{}# {}\n", text.empty() ? "" : "\n", group);
    }
    text += fmt::format("{:<44} # {}\n", fmt::format("{} = {}", row.name, toml_of(row.value)),
                        row.source.empty() ? "default" : row.source);
  }
  return text;
}

}  // namespace inarow::settings
