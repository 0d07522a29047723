#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "common/core/seat.hpp"
#include "server/bots/grade.hpp"
#include "server/games/event.hpp"

namespace inarow::games {

// The arguments of one call of Game::apply().
struct Applied {
  std::optional<Seat> seat;
  Event event;
};

struct AppraisedMove {
  std::size_t index = 0;  // In the history.
  int number = 0;         // As players count moves, from 1.
  std::string move;
  std::string best;  // Empty if the move was not graded.
  bots::Grade grade;
};

// One seat's play, as the game's bot sees it.
struct Appraisal {
  std::vector<AppraisedMove> moves;
  bool could_play_on = false;  // Play stopped early, with fair chances for this seat.
  bool reckless = false;       // It played as nobody does who is trying.
};

// How a game's grades tell an engine from a person.
struct Norms {
  // The log of how much likelier an engine is to earn this grade, whose difficulty is not 0.
  double (*evidence)(const bots::Grade&);
  // What is usual without an engine, from 0 to 100.
  double hard_moves_found = 0;
  double move_quality = 0;
  double deep_wins_found = 0;
  double losses_avoided = 0;
};

}  // namespace inarow::games
