#pragma once

#include <string>
#include <vector>

#include "client-cli/terminal/ui/list_screen.hpp"
#include "protocol/codec/field.hpp"

// A tournament's standings, pairings and log.
namespace inarow::terminal {

struct EventRow {
  std::string id;  // Of the player, the match or the act.
  std::int64_t order = 0;
  std::vector<std::string> cells;
  std::string name;   // Of the player, or the game's number.
  std::string match;  // What there is to watch, or "".
  bool mine = false;
};

struct EventTable {
  std::vector<std::string> heading;
  std::vector<EventRow> rows;

  // The heading, and the rows from `first` to just before `last`.
  [[nodiscard]] std::vector<std::string> lines(std::size_t first, std::size_t last) const;
};

// These throw BadInput. `players` are the state's, or those of a reply to `standings`.
[[nodiscard]] EventTable standings_table(const Field& state, const Json& players,
                                         const std::string& me);
// The newest round first.
[[nodiscard]] EventTable pairings_table(const Field& state, const Json& players,
                                        const std::string& me);
// The newest act first, in rows of `width` columns.
[[nodiscard]] EventTable log_table(const Field& state, int width);
// "1-0", "draw" or "0-1f".
[[nodiscard]] std::string result_text(const Field& result);
// Or "".
[[nodiscard]] std::string last_announcement(const Field& state);

// The fields of `set_result`, from "1-0", "draw" or "0-1f". Throws std::invalid_argument.
[[nodiscard]] Json parse_result(std::string_view text);

}  // namespace inarow::terminal
