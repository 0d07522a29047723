#pragma once

#include "server/store/postgres/connection.hpp"
#include "server/store/store.hpp"

namespace inarow::store::postgres {

// Store::commit(): the whole batch in one PostgreSQL transaction, and two round trips. Other
// connections may be doing the same.
[[nodiscard]] std::vector<Outcome> commit_batch(Connection& connection, Node node,
                                                std::span<const Transaction> batch);

}  // namespace inarow::store::postgres
