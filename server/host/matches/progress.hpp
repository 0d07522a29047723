#pragma once

#include <optional>
#include <string>

#include "server/match/match.hpp"

// A match as its players' own topics show it.
namespace inarow::host {

// What changes from move to move. It travels between nodes, so add fields only at the end.
struct Progress {
  std::string player;
  std::string match;
  Seq seq{};
  match::Status status = match::Status::waiting;
  Seq offer{};  // Its id, if one is open.
  bool your_turn = false;
  std::optional<Instant> deadline;
};

[[nodiscard]] Progress progress_of(const std::string& id, const match::Match& match,
                                   const std::string& player);

// The match's item in the player's `matches`, with its `seq`, and without what the store knows
// best.
[[nodiscard]] Json overview_of(const match::Match& match, const std::string& player);
// Brings an overview up to date. False, and no change, if more has happened than moves.
[[nodiscard]] bool advance(Json& overview, const Progress& progress);

}  // namespace inarow::host
