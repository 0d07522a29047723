#pragma once

#include "server/store/sqlite/database.hpp"

namespace inarow::store::sqlite {

// Store::commit(): the whole batch in one SQLite transaction, so that it costs one sync.
[[nodiscard]] std::vector<Outcome> commit_batch(Database& database,
                                                std::span<const Transaction> batch);

}  // namespace inarow::store::sqlite
