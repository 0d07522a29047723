#include "client-cli/commands/admin_commands.hpp"

#include <fmt/core.h>

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

#include "client-cli/commands/admin_moderation.hpp"
#include "client-cli/commands/admin_report.hpp"
#include "client-cli/commands/admin_text.hpp"

namespace inarow::cli::admin {
namespace {

Report naming_player(const char* before, const char* after = ".") {
  return [before, after](const Json& reply) {
    return fmt::format("{} {}{}\n", before, player_in_full(reply.at("player")), after);
  };
}

std::string report_ending(const Json& /*reply*/) { return "Ended the match.\n"; }

std::string report_notice(const Json& reply) {
  const auto count = reply.at("connections").get<std::int64_t>();
  return fmt::format("Sent to {} connection{}.\n", count, count == 1 ? "" : "s");
}

namespace parameters {
using Kind = Parameter::Kind;
const Parameter player{"PLAYER", "player", Kind::required_text,
                       "A player id, or an account's name"};
const Parameter only{"--player", "player", Kind::text,
                     "Only those of this player id, or account's name"};
const Parameter match{"MATCH", "match", Kind::link, "A match id, or an invite link"};
const Parameter one_case{"CASE", "case", Kind::required_text, "A case's id"};
const Parameter message{"MESSAGE", "message", Kind::required_text,
                        "Up to 500 characters, in quotes"};
const Parameter reason{"--reason", "reason", Kind::text, "For the audit log; no player sees it"};
const Parameter limit{"--limit", "limit", Kind::number, "How many: 50 by default, at most 500"};
const Parameter before{"--before", "before", Kind::number, "Go on where the last list ended"};
const Parameter duration{"--for", "duration_ms", Kind::duration,
                         "Such as 30m, 2h or 7d; by default until you lift it",
                         std::chrono::days{3660}};
const Parameter closed{"--closed", "closed", Kind::flag, "List resolved ones instead"};
const Parameter finished{"--finished", "finished", Kind::flag, "List finished ones instead"};
const Parameter start{"NAME", "name", Kind::required_text, "The start of a name, or a player id"};
const Parameter games{"--limit", "limit", Kind::number,
                      "How many games: 20 by default, at most 100"};
const Parameter address{"--address", "address_ms", Kind::duration,
                        "Also keep new players from their address out, for up to 30d",
                        std::chrono::days{30}};
const Parameter refund{"--refund", "refund", Kind::flag,
                       "Give their opponents back the points that they lost"};
const Parameter new_name{"NAME", "name", Kind::text, "By default a neutral one"};
}  // namespace parameters

}  // namespace

std::vector<CommandSpec> command_specs() {
  using namespace parameters;
  return {
      {"cases", "List open cases, newest first", {closed, limit, before}, report_cases},
      {"case", "Show a case's evidence", {one_case, before}, report_case},
      {"resolve",
       "Close a case, which sanctions nobody",
       {one_case, reason},
       naming_player("Resolved the case of")},
      {"players", "Find players, guests too", {start}, report_players},
      {"player",
       "Show a player's games, cases and sanctions",
       {player, games, before},
       report_player},
      {"warn", "Show a player a warning", {player, message, reason}, naming_player("Warned")},
      {"mute",
       "Keep a player out of every chat",
       {player, duration, reason},
       naming_player("Muted")},
      {"unmute", "Let a muted player chat again", {player, reason}, naming_player("Unmuted")},
      {"ban",
       "Sign a player out, end their games, and keep them out",
       {player, duration, address, refund, reason},
       report_ban},
      {"unban", "Let a banned player back in", {player, reason}, naming_player("Unbanned")},
      {"rename", "Change a player's name", {player, new_name, reason}, naming_player("Renamed to")},
      {"reset-password",
       "Issue a recovery code to an account that has lost its password",
       {player, reason},
       report_code},
      {"promote",
       "Make an account a moderator; needs the token",
       {player, reason},
       naming_player("Made", " a moderator.")},
      {"demote",
       "Take that role away; needs the token",
       {player, reason},
       naming_player("Demoted")},
      {"audit",
       "List what moderators have done, newest first",
       {only, limit, before},
       report_audit},
      {"health", "Show the state of the server", {}, report_health},
      {"matches",
       "List unfinished matches, newest first",
       {only, finished, limit, before},
       report_matches},
      {"inspect", "Show a match's players, moves and chat", {match}, report_match},
      {"end",
       "End a match, with no winner and no change of ratings",
       {match, reason},
       report_ending},
      {"notice", "Show a message to everyone who is connected", {message, reason}, report_notice},
  };
}

}  // namespace inarow::cli::admin
