#pragma once

#include "server/host/requests/requests.hpp"

// The limits on wrong passwords. They are counted in the store, so they hold for a whole cluster.
namespace inarow::host::requests {

// Counts a guess at the account's password before it is judged, or many could be made at once.
// `done` gets the refusal, or what takes the count back.
void count_guess(const Caller& caller, const std::string& account,
                 std::function<void(OrRefusal<store::Transaction>)> done);

}  // namespace inarow::host::requests
