#pragma once

#include "server/store/features/players.hpp"

// What moderators can do to a player.
namespace inarow::store {

struct SetBanned {
  std::string player;
  bool banned = false;
  Instant until;

  void perform(Writer& sql) const {
    sql.run("UPDATE players SET banned = $2, banned_until = $3 WHERE id = $1", player, banned,
            until);
    // A ban must not lapse with the guest.
    sql.run(banned ? "DELETE FROM idle_guests WHERE player = $1"
                   : "DELETE FROM banned_addresses WHERE player = $1",
            player);
    update_ranked(sql, player);
  }
};

struct SetSilenced {
  std::string player;
  bool silenced = false;
  Instant until;

  void perform(Writer& sql) const {
    sql.run("UPDATE players SET silenced = $2, silenced_until = $3 WHERE id = $1", player, silenced,
            until);
  }
};

// Lifts the player's ban and mute, each if its time is up by then.
struct LiftSanctions {
  std::string player;
  Instant by;

  void perform(Writer& sql) const {
    lock_player(sql, player);
    sql.run(
        "UPDATE players SET banned = false, banned_until = 0"
        " WHERE id = $1 AND banned_until BETWEEN 1 AND $2",
        player, by);
    sql.run(
        "UPDATE players SET silenced = false, silenced_until = 0"
        " WHERE id = $1 AND silenced_until BETWEEN 1 AND $2",
        player, by);
    update_ranked(sql, player);
  }
};

// Those for whom LiftSanctions would do something.
inline std::vector<std::string> players_with_spent_sanctions(Reader& sql, Instant by, int limit) {
  return sql.all(text_in,
                 "SELECT id FROM players WHERE banned_until != 0 AND banned_until <= $1 UNION ALL"
                 " SELECT id FROM players WHERE silenced_until != 0 AND silenced_until <= $1"
                 " LIMIT $2",
                 by, limit);
}

// A conflict unless the player has an account, and no other has that name's key.
struct RenameAccount {
  std::string player;
  std::string name;
  std::string name_key;

  void perform(Writer& sql) const {
    lock_player(sql, player);
    // Guests who had the old name first would get it back.
    sql.run(
        "UPDATE players SET name = 'guest-' || substr(id, 1, 4), name_key = ''"
        " WHERE name_key = (SELECT name_key FROM accounts WHERE player = $1)",
        player);
    sql.change_one(
        "UPDATE accounts SET name_key = $2,"
        " former_key = CASE WHEN former_key = '' THEN name_key ELSE former_key END"
        " WHERE player = $1",
        player, name_key);
    sql.run("UPDATE players SET name = $2, name_key = $3 WHERE id = $1", player, name, name_key);
  }
};

struct SetModerator {
  std::string player;
  bool moderator = false;

  void perform(Writer& sql) const {
    sql.run("UPDATE players SET moderator = $2 WHERE id = $1", player, moderator);
    void_issued_code(sql, player);
  }
};

// Addresses

struct LastAddress {
  std::string address;
  Instant kept_until;
};

// Does nothing for a player who is deleted.
struct SetAddress {
  std::string player;
  LastAddress last;

  void perform(Writer& sql) const {
    sql.run(
        "INSERT INTO addresses SELECT id, $2, $3 FROM players WHERE id = $1 AND NOT deleted"
        " FOR KEY SHARE ON CONFLICT (player) DO UPDATE SET address = $2, kept_until = $3",
        player, last.address, last.kept_until);
  }
};

inline constexpr Lookup<LastAddress> address_of{
    [](const Row& row) {
      return LastAddress{row.text(0), row.instant(1)};
    },
    "SELECT address, kept_until FROM addresses WHERE player = $1"};

// In place of the one that was banned with that player before.
struct BanAddress {
  std::string player;
  std::string address;
  Instant until;

  void perform(Writer& sql) const {
    sql.run(
        "INSERT INTO banned_addresses VALUES ($1, $2, $3)"
        " ON CONFLICT (player) DO UPDATE SET address = $2, kept_until = $3",
        player, address, until);
  }
};

inline bool is_address_banned(Reader& sql, const std::string& address, Instant now) {
  return sql.exists("SELECT 1 FROM banned_addresses WHERE address = $1 AND kept_until > $2 LIMIT 1",
                    address, now);
}

}  // namespace inarow::store
