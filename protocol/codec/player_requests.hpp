#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "common/core/names.hpp"
#include "common/core/time.hpp"

// Requests about players. An optional string that was not sent is empty.
namespace inarow::wire {

struct Hello {
  static constexpr std::string_view type = "hello";
  std::string name;
  std::string token;
  bool bot = false;
  std::string invitation;
};

struct Register {
  static constexpr std::string_view type = "register";
  std::string name;
  std::string password;
};

struct Login {
  static constexpr std::string_view type = "login";
  std::string name;
  std::string password;
  std::string token;  // Whoever the device has been so far, in place of a `hello`.
};

struct Recover {
  static constexpr std::string_view type = "recover";
  std::string name;
  std::string code;
  std::string password;  // The new one.
};
struct NewRecoveryCode {
  static constexpr std::string_view type = "new_recovery_code";
  std::string password;
};
struct MergeGuest {
  static constexpr std::string_view type = "merge_guest";
  std::string token;  // The guest's.
};
struct Logout {
  static constexpr std::string_view type = "logout";
  bool everywhere = false;
};

struct SetPassword {
  static constexpr std::string_view type = "set_password";
  std::string password;
  std::string new_password;
};

struct DeleteAccount {
  static constexpr std::string_view type = "delete_account";
  std::string password;
};

struct Rename {
  static constexpr std::string_view type = "rename";
  std::string name;
};

struct Mute {
  static constexpr std::string_view type = "mute";
  std::string player;
  bool muted = true;
};
struct Block {
  static constexpr std::string_view type = "block";
  std::string player;  // An id, or an account's name.
  bool blocked = true;
};
struct Follow {
  static constexpr std::string_view type = "follow";
  std::string player;  // The same.
  bool followed = true;
};
struct SetPreferences {
  static constexpr std::string_view type = "set_preferences";
  // What is not given stays as it was.
  std::optional<bool> challenges;
  std::vector<std::string> games;
};
struct Dismiss {
  static constexpr std::string_view type = "dismiss";
  std::string id;  // Of a match, a seek or a notice. Empty for all but the notices.
};
struct Search {
  static constexpr std::string_view type = "search";
  std::string name;
};

// A player by id or by an account's name, or with neither the one who asks.
struct Whom {
  std::string player;
  std::string name;
};

struct Page {
  std::int64_t before = INT64_MAX;
  int limit = 0;
};

struct Profile {
  static constexpr std::string_view type = "profile";
  Whom whom;
};

struct History {
  static constexpr std::string_view type = "history";
  Whom whom;
  Page page;
};

enum class Board { rating, level, daily };
inline constexpr auto board_names = names<Board>("rating", "level", "daily");

struct Leaderboard {
  static constexpr std::string_view type = "leaderboard";
  Board board = Board::rating;
  std::string name;  // Of the pool or the level.
  std::optional<Day> day;
};

}  // namespace inarow::wire
