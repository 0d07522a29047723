#pragma once

#include <span>

#include "server/store/store.hpp"
#include "tests/simulation/simulator/simulation.hpp"

// The planted bugs that change what is written.
namespace inarow::simulation {

// As if the host had written it so: the model is shown the same.
[[nodiscard]] std::vector<store::Transaction> miswritten(std::span<const store::Transaction> batch,
                                                         Bug bug);
// Behind the backs of the host and the model.
[[nodiscard]] std::vector<store::Transaction> misstored(std::span<const store::Transaction> batch,
                                                        Bug bug);

}  // namespace inarow::simulation
