#pragma once

#include <optional>

#include "common/core/names.hpp"
#include "protocol/codec/player_requests.hpp"

namespace inarow::wire {

enum class ReportReason { cheating, abuse, other };
inline constexpr auto report_reason_names = names<ReportReason>("cheating", "abuse", "other");

struct Report {
  static constexpr std::string_view type = "report";
  std::string player;  // An id, or an account's name.
  ReportReason reason = ReportReason::other;
  std::string match;
  std::string text;
};

enum class AdminCommand {
  // These only read.
  matches,
  inspect,
  cases,
  one_case,
  players,
  player,
  audit,
  health,

  end,
  notice,
  resolve,

  // These act on a player.
  warn,
  mute,
  unmute,
  ban,
  unban,
  rename,
  reset_password,
  promote,
  demote,
};
inline constexpr auto admin_command_names =
    names<AdminCommand>("matches", "inspect", "cases", "case", "players", "player", "audit",
                        "health", "end", "notice", "resolve", "warn", "mute", "unmute", "ban",
                        "unban", "rename", "reset_password", "promote", "demote");

struct Admin {
  static constexpr std::string_view type = "admin";
  std::optional<std::string> token;  // A moderator sends none.
  AdminCommand command = AdminCommand::matches;
  std::string match;
  std::string player;  // An id, or an account's name.
  std::string case_id;
  std::string name;
  std::string message;
  std::string reason;
  bool finished = false;  // Of matches; or cases that are closed.
  bool refund = false;
  Millis duration{};  // Of a ban or a mute. 0 is for ever.
  Millis address_duration{};
  Page page;
  std::string key;
};

}  // namespace inarow::wire
