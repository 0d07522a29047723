#pragma once

#include "common/core/names.hpp"
#include "server/store/features/players.hpp"

namespace inarow::store {

enum class Channel { players, spectators };
inline constexpr auto channel_names = names<Channel>("players", "spectators");

struct ChatRow {
  Channel channel = Channel::players;
  std::int64_t line = 0;
  Player author;
  std::string text;
  Instant at;
  std::string key;

  bool operator==(const ChatRow&) const = default;
};

// Only the `keep` newest lines of the channel stay. A conflict if the line's number is taken, or
// its author is deleted.
struct AddChat {
  std::string match;
  ChatRow line;
  int keep = 0;

  void perform(Writer& sql) const {
    sql.lock("SELECT FROM players WHERE id = $1 FOR KEY SHARE", line.author.id);
    sql.change_one(
        "INSERT INTO chat (match, channel, line, player, text, at, key)"
        " SELECT number, $2, $3, $4, $5, $6, $7 FROM matches WHERE id = $1"
        " AND NOT EXISTS (SELECT 1 FROM players WHERE id = $4 AND deleted) FOR KEY SHARE",
        match, line.channel, line.line, line.author.id, line.text, line.at, line.key);
    sql.run(
        "DELETE FROM chat WHERE match = (SELECT number FROM matches WHERE id = $1)"
        " AND channel = $2 AND line <= $3",
        match, line.channel, line.line - keep);
  }
  [[nodiscard]] std::size_t stored_size() const { return 2 * row_bytes + line.text.size(); }
};

// That of the match with the id $1, oldest first.
inline Select select_chat(std::vector<ChatRow>& lines) {
  return {
      "SELECT id, name, account, deleted, channel, line, text, at, key FROM chat CROSS JOIN people"
      " WHERE id = player AND match = (SELECT number FROM matches WHERE id = $1) ORDER BY number",
      [&lines](const Row& row) {
        lines.push_back({row.as<Channel>(4), row.integer(5), player_in(row), row.text(6),
                         row.instant(7), row.text(8)});
      }};
}

struct OwnLine {
  std::string match;
  std::string text;
  Instant at;
};

// The newest first.
inline std::vector<OwnLine> lines_by(Reader& sql, const std::string& player, int limit) {
  const auto line_in = [](const Row& row) {
    return OwnLine{row.text(0), row.text(1), row.instant(2)};
  };
  return sql.all(line_in,
                 "SELECT (SELECT id FROM matches WHERE matches.number = match), text, at FROM chat"
                 " WHERE player = $1 ORDER BY number DESC LIMIT $2",
                 player, limit);
}

}  // namespace inarow::store
