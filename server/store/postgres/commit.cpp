#include "server/store/postgres/commit.hpp"

#include <algorithm>

#include "server/log/log.hpp"
#include "server/store/postgres/script.hpp"

namespace inarow::store::postgres {
namespace {

// Locks can't be taken in one order, as a batch must run in the order given.
constexpr int max_deadlocks = 4;

// Of SQLSTATEs: https://www.postgresql.org/docs/current/errcodes-appendix.html
constexpr std::string_view deadlock = "40P01";
constexpr std::string_view violation_class = "23";
constexpr std::string_view limit_class = "54";

// Which of a script's statements are one transaction's.
struct StatementRange {
  std::size_t begin = 0;
  std::size_t end = 0;
  bool plain = false;
};

StatementRange add_transaction(Script& script, const Transaction& transaction, bool is_alone) {
  std::vector<Statement>& all = script.statements;
  // A savepoint costs more than a move, and a plain move needs none.
  if (transaction.size() == 1 && transaction[0].is<Append>()) {
    script.try_append(*transaction[0].get_if<Append>());
    return {all.size() - 1, all.size(), true};
  }
  // Nor does one that is the whole batch: after an error, COMMIT rolls back.
  if (!is_alone) script.run("SAVEPOINT one");
  const std::size_t begin = all.size();
  for (const Write& write : transaction) write.perform_on(script);
  const std::size_t end = all.size();
  if (is_alone) return {begin, end};
  // After an error these two are skipped, and the rollback undoes the transaction. Otherwise it
  // finds a new savepoint, and undoes nothing. So nothing waits to learn which it was.
  script.run("RELEASE one");
  script.run("SAVEPOINT one");
  all.back().ends_group = true;
  script.run("ROLLBACK TO one");
  script.run("RELEASE one");
  return {begin, end};
}

// Returns the first error that is not one transaction's own, if there is one.
const Result* find_outcomes(std::span<const Result> results, std::span<const StatementRange> ranges,
                            std::span<Outcome> outcomes) {
  std::ranges::fill(outcomes, Outcome::committed);
  std::size_t one = 0;
  for (std::size_t i = 0; i < results.size(); ++i) {
    const Result& result = results[i];
    while (one < ranges.size() && ranges[one].end <= i) ++one;
    const bool owned = one < ranges.size() && ranges[one].begin <= i;
    if (!owned || ranges[one].plain) {
      if (result.failed()) return &result;
      if (owned && result.row(0).integer(0) == 0) outcomes[one] = Outcome::conflict;
    } else if (result.code().starts_with(violation_class) || result.code() == lock_not_available) {
      outcomes[one] = Outcome::conflict;
    } else if (result.code().starts_with(limit_class)) {
      log::error("the store refuses a write", {{"cause", result.cause()}});
      outcomes[one] = Outcome::failed;
    } else if (result.failed()) {
      return &result;
    }
  }
  return nullptr;
}

// Leaves the transaction open, unless it throws.
void write_all(Connection& connection, Node node, std::span<const Transaction> batch,
               std::span<Outcome> outcomes) {
  Script script(node);
  script.run("BEGIN ISOLATION LEVEL READ COMMITTED");
  if (node != Node{}) script.run("SELECT hold_lease($1)", node);
  std::vector<StatementRange> ranges;
  ranges.reserve(batch.size());
  for (const Transaction& one : batch)
    ranges.push_back(add_transaction(script, one, batch.size() == 1));
  for (int deadlocks = 0;; ++deadlocks) {
    const std::vector<Result> results = connection.exchange(script.statements);
    const Result* fault = find_outcomes(results, ranges, outcomes);
    if (fault == nullptr) return;
    connection.run_script("ROLLBACK");
    const bool transient = fault->code() == deadlock || fault->code() == lock_not_available;
    if (!transient || deadlocks == max_deadlocks) throw Error(fault->cause());
  }
}

}  // namespace

std::vector<Outcome> commit_batch(Connection& connection, Node node,
                                  std::span<const Transaction> batch) {
  std::vector<Outcome> outcomes(batch.size());
  Outcome if_it_throws = Outcome::failed;
  try {
    write_all(connection, node, batch, outcomes);
    if_it_throws = Outcome::unknown;
    connection.run_script("COMMIT");
  } catch (const Error& error) {
    log::error("the store can't write", {{"cause", error.what()}});
    std::ranges::fill(outcomes, if_it_throws);
  } catch (const std::bad_alloc&) {
    connection.abandon();
    std::ranges::fill(outcomes, if_it_throws);
  }
  return outcomes;
}

}  // namespace inarow::store::postgres
