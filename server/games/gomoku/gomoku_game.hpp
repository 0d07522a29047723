#pragma once

#include "server/games/game.hpp"

namespace inarow::games {

extern const Descriptor gomoku_descriptor;

}  // namespace inarow::games
