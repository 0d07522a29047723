#pragma once

#include "server/match/event.hpp"

// An entry as the store has it. That is as in a record, but for a stone that only passes the turn,
// which format 2 shortens to a list:
//
//   [at, seat, point]
//   [at, seat, point, lag_ms, left_ms, remaining_ms of seat 0, and of seat 1]    with a clock
namespace inarow::match {

// It is stored with each match. One of format 1 that goes on gets short entries too.
inline constexpr int log_format = 2;

[[nodiscard]] std::string stored_text(const Entry& entry);
// `seq` is its place in the log. Throws BadInput.
[[nodiscard]] Entry read_stored(std::string_view text, Seq seq);

}  // namespace inarow::match
