#include "server/store/sqlite/commit.hpp"

#include <algorithm>

#include "server/log/log.hpp"
#include "server/store/sqlite/log.hpp"

namespace inarow::store::sqlite {
namespace {

class SqliteWriter final : public Writer {
 public:
  explicit SqliteWriter(Database& database) : db_(database) {}

  [[nodiscard]] Node node() const override { return {}; }
  void append(const Append& append) override { append_entry(db_, append); }
  void trim_logs(const TrimLogs& trim) override { trim_entries(db_, trim); }

 private:
  void execute(Kind kind, std::string_view sql, std::span<const Value> values) override {
    if (kind == Kind::lock) return;
    const int changed = db_.execute(sql, values);
    if (kind == Kind::change_one && changed != 1) throw Conflict("the row is not as expected");
  }

  Database& db_;
};

Outcome attempt(Database& db, const Transaction& transaction) {
  Outcome outcome = Outcome::committed;
  // A savepoint copies every page that is changed under it, and a move needs none.
  const bool may_stop_halfway =
      transaction.empty() || !transaction[0].is<Append>() ||
      std::ranges::any_of(std::span(transaction).subspan(1), &Write::may_conflict);
  if (may_stop_halfway) db.run("SAVEPOINT one");
  try {
    SqliteWriter writer(db);
    for (const Write& write : transaction) write.perform_on(writer);
  } catch (const Conflict&) {
    if (may_stop_halfway) db.run("ROLLBACK TO one");
    outcome = Outcome::conflict;
  }
  if (may_stop_halfway) db.run("RELEASE one");
  return outcome;
}

// If this fails, the next batch fails at BEGIN and comes here again.
void roll_back(Database& db) try {
  if (db.in_transaction()) db.run("ROLLBACK");
} catch (const Error& error) {
  log::error("the store can't roll back", {{"cause", error.what()}});
}

}  // namespace

std::vector<Outcome> commit_batch(Database& database, std::span<const Transaction> batch,
                                  std::string& trouble) {
  std::vector<Outcome> outcomes(batch.size());
  Outcome if_it_throws = Outcome::failed;
  try {
    database.run("BEGIN IMMEDIATE");
    std::ranges::transform(batch, outcomes.begin(),
                           [&](const Transaction& one) { return attempt(database, one); });
    if_it_throws = Outcome::unknown;
    database.run("COMMIT");
    trouble.clear();
  } catch (const std::exception& error) {
    roll_back(database);
    trouble = error.what();
    std::ranges::fill(outcomes, if_it_throws);
  }
  return outcomes;
}

}  // namespace inarow::store::sqlite
