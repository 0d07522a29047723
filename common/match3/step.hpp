#pragma once

#include <vector>

#include "common/match3/events.hpp"

// The clearing of one step, wave by wave. It draws nothing, and leaves holes for the fall. Each
// function returns the blasts that go off again after that fall.
namespace inarow::match3 {

// Exchanges the tiles of a legal swap, and clears the first step.
std::vector<Blast> clear_swap(const Setup& setup, Turn& turn, Swap swap);

// Clears the groups, and fires the `due` blasts along with the specials that the groups held.
// `moved` are the cells whose tiles have just come there.
std::vector<Blast> clear_step(const Setup& setup, Turn& turn, int step,
                              const std::vector<Group>& groups, const Cells& moved,
                              std::vector<Blast> due);

}  // namespace inarow::match3
