#pragma once

#include <fmt/format.h>

#include "server/store/features/admin.hpp"
#include "server/store/features/cases.hpp"
#include "server/store/features/chat.hpp"
#include "server/store/features/deadlines.hpp"
#include "server/store/features/fair_play.hpp"
#include "server/store/features/field.hpp"
#include "server/store/features/guesses.hpp"
#include "server/store/features/heartbeat.hpp"
#include "server/store/features/history.hpp"
#include "server/store/features/matches.hpp"
#include "server/store/features/mutes.hpp"
#include "server/store/features/name_skeletons.hpp"
#include "server/store/features/notes.hpp"
#include "server/store/features/notices.hpp"
#include "server/store/features/players.hpp"
#include "server/store/features/puzzles.hpp"
#include "server/store/features/rated_games.hpp"
#include "server/store/features/ratings.hpp"
#include "server/store/features/recovery.hpp"
#include "server/store/features/relations.hpp"
#include "server/store/features/retention.hpp"
#include "server/store/features/sanctions.hpp"
#include "server/store/features/scores.hpp"
#include "server/store/features/secrets.hpp"
#include "server/store/features/seeks.hpp"
#include "server/store/features/tokens.hpp"
#include "server/store/features/unseen.hpp"
#include "server/store/store.hpp"

namespace inarow::store {

// The answer to every read that can be made with these words, a line each. It leaves out the rows'
// numbers, whose gaps differ, and turns pages with them instead.
class EveryRead {
 public:
  EveryRead(Reader& reader, const std::vector<std::string>& words) {
    put("all", unfinished_matches(reader), oldest_result(reader), seekers(reader),
        last_heartbeat(reader), accounts_without_skeleton(reader), find_player(reader, "bot-8"));
    put("chores", idle_guests(reader, Instant{Millis{25}}, 3), seated_banned_players(reader, 3),
        has_expired(reader, Instant{Millis{10}}), notes(reader, 3),
        expired_seeks(reader, Instant{Millis{25}}, 3));
    put_listings(reader, "");
    const Backlog waiting = backlog(reader);
    put("moderation", waiting.reviews, waiting.open_cases, waiting.next.empty(),
        players_with_spent_sanctions(reader, Instant{Millis{25}}, 100).size());
    for (const bool closed : {false, true})
      put_pages("cases", [&](Page page) { return list_cases(reader, closed, "a", page); });
    for (const Day day : {Day{}, Day{std::chrono::days{1}}}) {
      put("daily", daily_leaders(reader, day, 3));
      for (const std::string& word : words)
        put(word, daily_placing(reader, word, day), first_daily_of(reader, word, day));
    }
    const std::array positions{Fingerprint{1}, Fingerprint{INT64_MAX}};
    put("deadlines", matches_without_deadline(reader), first_deadline(reader),
        reader.matches_due({}, Instant{Millis{25}}, 2),
        downtimes_after(reader, Instant{Millis{10}}));
    put("live", live_matches_with(reader, positions, Instant{Millis{25}}, 3));
    // Some ratings have become provisional by then.
    const Instant later{std::chrono::days{100}};
    for (const std::string& word : words) {
      put("player", word, find_player(reader, word), find_account(reader, word),
          tokens_of(reader, word), muted_by(reader, word), idle_since(reader, word));
      put("scores", word, ratings_of(reader, word), bests_of(reader, word),
          rating_leaders(reader, word, later, 3), level_leaders(reader, word, 3));
      put("fair play", word, advice_requests_on(reader, word, 3), rematch_offers_of(reader, word),
          quits_of(reader, word), seat_balances_of(reader, word));
      put("match", word, reader.find_match(word), open_matches_of(reader, word),
          find_secret(reader, word));
      put("seeks", word, find_seek(reader, word), open_seeks_of(reader, word),
          taken_seeks_of(reader, word), unseen_seeks_of(reader, word), challenges_to(reader, word));
      put("own", word, relations_of(reader, word), blocked_by(reader, word),
          preferences_of(reader, word).at(0).challenges, preferences_of(reader, word).at(0).games,
          current_matches_of(reader, word, 2, 2), count_matches_of(reader, word, 100),
          search_accounts(reader, word, 3), lines_by(reader, word, 3));
      put_listings(reader, word);
      put("puzzles", word, find_puzzle(reader, word), puzzle_rating_of(reader, word),
          missed_puzzle(reader, word), next_puzzle(reader, word, "a", 1500.5),
          count_puzzles(reader, word, 2), next_public_result(reader, 0, 3).has_value());
      put("members", word, members_of(reader, word), tournaments_of(reader, word),
          studies_of(reader, word), open_memberships_of(reader, word).size(),
          read_field(reader, std::span(words).first(4), word));
      put("conduct", word, find_login(reader, word), search_players(reader, word, 3),
          address_of(reader, word), is_address_banned(reader, word, Instant{Millis{25}}),
          notices_to(reader, word), blockers_of(reader, word), rated_results_of(reader, word, 100),
          find_case(reader, word), cases_of(reader, word, 3), last_case_of(reader, word, "a"),
          sides_of(reader, word), rated_games_of(reader, word, 100),
          rated_games_against(reader, word, 100).size());
      put_pages("evidence", [&](Page page) { return evidence_of(reader, word, page); });
      put_pages("audit", [&](Page page) { return audit_of(reader, word, page); });
      for (const Shown shown : {Shown::to_players, Shown::to_all}) {
        put_pages("history", [&](Page page) { return history_of(reader, word, shown, page); });
      }
      for (const std::string& other : words) {
        put("pair", word, other, find_bearer(reader, sha256(word + other)),
            chart_of(reader, word, other, 2), find_creation(reader, word, other),
            find_seek_by_key(reader, word, other), rating_rank(reader, word, other, later),
            level_placing(reader, word, other), attempt_at(reader, word, other),
            has_recovery_code(reader, word, sha256(other), Instant{Millis{25}}),
            guesses_full_at(reader, sha256(word + other)),
            find_admin_act(reader, sha256(word + other)),
            has_name_skeleton(reader, sha256(word + other), Instant{Millis{25}}));
      }
    }
  }

  std::string text;

 private:
  void put_listings(Reader& reader, const std::string& player) {
    for (const bool finished : {false, true}) {
      put_pages("listing", [&](Page page) { return list_matches(reader, player, finished, page); });
    }
  }
  void put_pages(const char* label, const auto& read) {
    for (auto rows = read(Page{.limit = 2}); !rows.empty();
         rows = read(Page{rows.back().number, 2})) {
      put(label, rows);
    }
  }
  void put(const auto&... values) {
    add_all(values...);
    text += '\n';
  }
  void add_all(const auto&... values) { (add(values), ...); }

  template <class Value>
  void add(const Value& value) {
    if constexpr (std::is_enum_v<Value>) {
      add(static_cast<int>(value));
    } else {
      text += fmt::format("{} ", value);
    }
  }
  template <class Value>
  void add(const std::optional<Value>& value) {
    value ? add(*value) : add("none");
  }
  template <class Value>
  void add(const std::vector<Value>& values) {
    add(values.size());
    for (const Value& value : values) add(value);
  }
  void add(Instant at) { add(millis_of(at)); }
  void add(const Bytes32& bytes) { add(to_hex(bytes)); }
  void add(const Secret& secret) { add(secret.bytes); }
  void add(const Player& p) { add_all(p.id, p.name, p.account, p.deleted); }
  void add(const PlayerRow& p) {
    add_all(p.player, p.created_at, p.banned, p.silenced, p.password_hash, p.banned_until,
            p.silenced_until, p.moderator);
  }
  void add(const RatingRow& r) {
    add_all(r.pool, r.rating.value, r.rating.deviation, r.rating.volatility, r.wins, r.losses,
            r.draws, r.at);
  }
  void add(const RatingPoint& p) { add_all(p.at, p.value); }
  void add(const Best& b) { add_all(b.level, b.score, b.stars); }
  void add(const Leader& l) { add_all(l.player, l.rating, l.score); }
  void add(const Placing& p) { add_all(p.score, p.rank); }
  void add(const FirstDaily& d) { add_all(d.match, d.unfinished); }
  void add(const AdviceRequests& a) { add_all(a.player, a.count, a.at); }
  void add(const std::pair<std::string, SeatBalance>& b) {
    add_all(b.first, b.second.games, b.second.dodged);
  }
  void add(const EntryRow& e) { add_all(e.body, e.player, e.key); }
  void add(const ChatRow& c) { add_all(c.channel, c.line, c.author, c.text, c.at, c.key); }
  void add(const Seating& s) { add_all(s.first, s.second); }
  void add(const MatchRows& m) {
    add_all(m.format, m.epoch, m.head, m.seating, m.entries, m.chat, m.deadline);
  }
  void add(const Deadline& d) { add_all(d.at, d.left_at); }
  void add(const Downtime& d) { add_all(d.until, d.since, d.restart); }
  void add(const Creation& c) { add_all(c.match, c.seat, c.fingerprint); }
  void add(const MatchListing& m) { add_all(m.match, m.game, m.head, m.created_at, m.seating); }
  void add(const ResultRow& r) { add_all(r.match, r.ended_at, r.summary, r.seating); }
  void add(const Note& n) { add_all(n.recipient, n.sender, n.text); }
  void add(const SeatedPlayer& s) { add_all(s.match, s.player); }
  void add(const AdminAct& a) { add_all(a.request, a.outcome); }
  void add(const Pairing& p) { add_all(p.match, p.seat, p.rival); }
  void add(const SeekRow& s) {
    add_all(s.id, s.player, s.fingerprint, s.terms, s.at, s.open, s.pairing, s.addressee,
            s.expires_at, s.reason);
  }
  void add(const Relation& r) { add_all(r.other, r.blocked, r.blocks_back); }
  void add(const LastAddress& a) { add_all(a.address, a.kept_until); }
  void add(const NoticeRow& n) { add_all(n.id, n.body); }
  void add(const CaseRow& c) {
    add_all(c.id, c.player, c.kind, c.flagged, c.opened_at, c.closed_at, c.pieces, c.name);
  }
  void add(const EvidenceRow& e) { add(e.body); }
  void add(const AuditRow& a) { add_all(a.at, a.moderator, a.player, a.body); }
  void add(const RatedGame& g) {
    add_all(g.match, g.player, g.rival, g.game, g.pool, g.at, g.half_points, g.paired, g.rating,
            g.provisional, g.change, g.precision_gain, g.taken_back, g.thrown, g.review,
            g.advice_requests);
  }
  void add(const MemberRow& m) { add_all(m.topic, m.owner, m.finished, m.summary); }
  void add(const FieldRows& f) {
    for (const auto& [id, player] : f.players) add(player);
    for (const auto& [id, rating] : f.ratings) add_all(id, rating);
    for (const auto& [id, match] : f.rematch_offers) add_all(id, match);
    add(f.seeks);
  }
  void add(const PuzzleRating& r) { add_all(r.rating.value, r.rating.deviation, r.count); }
  void add(const PuzzleRow& p) {
    add_all(p.id, p.rule, p.options, p.listed, p.match, p.missed_by, p.rated);
  }
  void add(const Attempt& a) { add_all(a.line, a.status, a.counted); }
  void add(const OwnLine& l) { add_all(l.match, l.text, l.at); }
};

}  // namespace inarow::store
