#pragma once

#include <optional>
#include <string>

#include "client-cli/commands/context.hpp"

namespace inarow::cli {

struct EventEntry {
  std::optional<std::string> passcode;
};

// A tournament's screen and the games that it leads to, until the user leaves. With an `entry` it
// enters first. Throws Declined.
void show_tournament(Context& context, const std::string& id, std::optional<EventEntry> entry = {});

// The same as a whole command, or as plain text for a pipe.
void open_tournament(Context& context, const std::string& id,
                     const std::optional<EventEntry>& entry);

// Throws Declined, in a tournament's words.
Json call_tournament(Context& context, Json request);

}  // namespace inarow::cli
