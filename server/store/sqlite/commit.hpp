#pragma once

#include "server/store/sqlite/database.hpp"
#include "server/store/store.hpp"

namespace inarow::store::sqlite {

// Store::commit(): the whole batch in one SQLite transaction, so that it costs one sync.
// `trouble` is set to why it failed, or emptied.
[[nodiscard]] std::vector<Outcome> commit_batch(Database& database,
                                                std::span<const Transaction> batch,
                                                std::string& trouble);

}  // namespace inarow::store::sqlite
