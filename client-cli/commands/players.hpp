#pragma once

#include <string>

#include "client-cli/commands/context.hpp"
#include "client-cli/terminal/pane/person.hpp"

namespace inarow::cli {

enum class Relation { follow, block };

// `player` is an id or an account's name. Both throw Declined.
[[nodiscard]] terminal::Person find_player(Context& context, const std::string& player);
terminal::Person relate(Context& context, const std::string& player, Relation relation, bool holds);

// Asks for the terms. Unless the user leaves the form, sends it and throws Jump, to the lobby.
void challenge(Context& context, const terminal::Person& rival);
// Asks for the reason, and sends the report. Returns what came of it, or "" if the user left.
[[nodiscard]] std::string report_player(Context& context, const terminal::Person& player,
                                        const std::string& match);
// Shows the search, and the profiles that are picked from it.
void find_players(Context& context);

}  // namespace inarow::cli
