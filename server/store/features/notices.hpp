#pragma once

#include "server/store/sql.hpp"

// What moderators and the review tell a player. It stays until they dismiss it.
namespace inarow::store {

struct NoticeRow {
  std::string id;
  std::string body;
};

// Only the player's 20 newest stay. Does nothing for one who is deleted.
struct AddNotice {
  std::string player;
  NoticeRow notice;

  void perform(Writer& sql) const {
    sql.run(
        "INSERT INTO notices (id, player, body)"
        " SELECT $2, id, $3 FROM players WHERE id = $1 AND NOT deleted FOR KEY SHARE",
        player, notice.id, notice.body);
    sql.run(
        "DELETE FROM notices WHERE player = $1 AND number <="
        " (SELECT number FROM notices WHERE player = $1 ORDER BY number DESC LIMIT 1 OFFSET 20)",
        player);
  }
};

struct RemoveNotice {
  std::string player;
  std::string id;

  void perform(Writer& sql) const {
    sql.run("DELETE FROM notices WHERE player = $1 AND id = $2", player, id);
  }
};

inline constexpr Lookup<NoticeRow> notices_to{
    [](const Row& row) {
      return NoticeRow{row.text(0), row.text(1)};
    },
    "SELECT id, body FROM notices WHERE player = $1 ORDER BY number"};

}  // namespace inarow::store
