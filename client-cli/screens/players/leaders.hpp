#pragma once

#include "client-cli/terminal/ui/list_screen.hpp"
#include "protocol/codec/field.hpp"

namespace inarow::terminal {

struct Leaders {
  List list;
  std::vector<std::string> players;  // The id in each row.
};

// From the reply to `leaderboard`. One's own row comes last if it is not among the best.
// Throws BadInput.
[[nodiscard]] Leaders read_leaders(const Field& reply, const std::string& title,
                                   const std::string& me);

}  // namespace inarow::terminal
