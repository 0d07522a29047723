#pragma once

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
  std::string best;  // Empty if there was nothing to play.
  bots::Grade grade;
};

// One seat's play, as the game's bot sees it.
struct Appraisal {
  std::vector<AppraisedMove> moves;
  bool sound = true;  // Whether it still had fair chances when play stopped.
};

}  // namespace inarow::games
