#pragma once

#include <algorithm>

#include "server/store/features/chat.hpp"
#include "server/store/features/deadlines.hpp"
#include "server/store/features/members.hpp"

// Making a match, and loading one.
namespace inarow::store {

// What is remembered of a `create` that had a key.
struct Creation {
  std::string match;
  Seat seat = Seat::first;
  std::string fingerprint;
};

// For a `create` that was answered with a match that exists. A conflict if the key is used.
struct AddCreationKey {
  Creation creation;
  std::string player;
  std::string key;

  void perform(Writer& sql) const {
    sql.change_one(
        "INSERT INTO creation_keys SELECT $1, $2, number, $3, $4 FROM matches WHERE id = $5",
        player, key, creation.seat, creation.fingerprint, creation.match);
  }
  [[nodiscard]] std::size_t stored_size() const { return 4 * row_bytes; }
};

// A match with an empty log. A conflict if the id is taken, or the creator has used the key.
struct AddMatch {
  Creation creation;
  std::string game;
  int format = 0;
  Instant at;
  std::string creator;
  std::string key;

  void perform(Writer& sql) const {
    sql.run(sql.node() == Node{}
                ? "INSERT INTO matches (id, game, format, created_at) VALUES ($1, $2, $3, $4)"
                : "INSERT INTO matches (id, game, format, created_at, owner)"
                  " VALUES ($1, $2, $3, $4, coalesce((SELECT id FROM leases WHERE node = $5), 0))",
            creation.match, game, format, at, sql.node());
    if (!key.empty()) AddCreationKey{creation, creator, key}.perform(sql);
  }
  // With its seats, its key, and its result to come.
  [[nodiscard]] std::size_t stored_size() const { return 16 * row_bytes; }
};

// A conflict if the seat is taken, or there is no such match.
struct AddSeat {
  std::string match;
  Seat seat = Seat::first;
  std::string player;

  void perform(Writer& sql) const {
    sql.run(
        "INSERT INTO seats (match, seat, player)"
        " VALUES ((SELECT number FROM matches WHERE id = $1 FOR SHARE), $2, $3)",
        match, seat, player);
  }
};

// Hides a match from its players' lists until something is appended to it. Nothing is deleted.
struct SetAside {
  std::string match;

  void perform(Writer& sql) const {
    sql.run("UPDATE matches SET set_aside = true WHERE id = $1", match);
  }
};

inline std::optional<Creation> find_creation(Reader& sql, const std::string& player,
                                             const std::string& key) {
  const auto creation_in = [](const Row& row) {
    return Creation{row.text(0), row.as<Seat>(1), row.text(2)};
  };
  return sql.one(creation_in,
                 "SELECT id, seat, fingerprint FROM creation_keys JOIN matches ON number = match"
                 " WHERE player = $1 AND key = $2",
                 player, key);
}

// That of the match with the id $1.
inline Select select_seating(Seating& seating) {
  return {
      "SELECT id, name, account, deleted, seat FROM seats CROSS JOIN people"
      " WHERE id = player AND match = (SELECT number FROM matches WHERE id = $1)",
      [&seating](const Row& row) { seating[row.as<Seat>(4)] = player_in(row); }};
}

struct MatchRows {
  int format = 0;
  Epoch epoch{};
  Seq head{};
  Seating seating;
  std::vector<EntryRow> entries;
  std::vector<ChatRow> chat;  // Oldest first.
  Node owner{};
  // If it has been taken over since its last entry: when the owner before was last alive.
  std::optional<Instant> down_since;
  std::optional<Deadline> deadline;
  std::vector<Player> members;  // A match has none.
};

// For Reader::find_match(). `entries` selects those of the match with the id $1, newest first.
// `ownership` is the columns for `owner` and `down_since`.
inline std::optional<MatchRows> find_match_with(Reader& sql, const std::string& id,
                                                const char* entries, const std::string& ownership) {
  std::optional<MatchRows> found;
  MatchRows match;
  const auto add_entry = [&](const Row& row) {
    match.entries.push_back({row.text(0), row.text(1), row.text(2)});
  };
  const auto complete = [&](const Row& row) {
    match.format = row.as<int>(0);
    match.epoch = row.as<Epoch>(1);
    match.head = row.as<Seq>(2);
    if (!row.is_null(3)) match.deadline = Deadline{row.instant(3), row.instant(4)};
    match.owner = row.as<Node>(5);
    if (!row.is_null(6)) match.down_since = row.instant(6);
    std::ranges::reverse(match.entries);
    found = std::move(match);
  };
  const std::string head = "SELECT format, epoch, head_seq, due_at, left_at, " + ownership +
                           " FROM matches WHERE id = $1";
  sql.select(values_of(id), {select_seating(match.seating),
                             {entries, add_entry},
                             select_chat(match.chat),
                             {head, complete}});
  if (found && !is_match_id(id)) found->members = members_of(sql, id);
  return found;
}

// For Store::open_log(), whose `next` reads the entries.
inline std::optional<OpenLog> open_log_with(Reader& sql, const std::string& id,
                                            OpenLog::Next next) {
  std::optional<OpenLog> log;
  Seating seating;
  const auto open = [&](const Row& row) {
    log = OpenLog{row.as<int>(0), row.as<bool>(1), row.as<bool>(2),
                  seating,        std::move(next), row.as<bool>(3)};
  };
  sql.select(values_of(id),
             {select_seating(seating),
              {"SELECT format, finished, set_aside, embargoed FROM matches WHERE id = $1", open}});
  return log;
}

// Newest first.
inline std::vector<std::string> open_matches_of(Reader& sql, const std::string& player) {
  return sql.all(text_in,
                 "SELECT id FROM matches WHERE NOT set_aside AND number = ANY (ARRAY(SELECT match"
                 " FROM seats WHERE player = $1 AND seats.finished = false)) ORDER BY number DESC",
                 player);
}

// Those set aside too.
inline std::vector<std::string> unfinished_matches(Reader& sql) {
  return sql.all(text_in, "SELECT id FROM matches WHERE NOT finished ORDER BY number");
}

}  // namespace inarow::store
