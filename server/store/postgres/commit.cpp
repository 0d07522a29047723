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
struct Stretch {
  std::size_t begin = 0;
  std::size_t end = 0;
  bool plain = false;
};

Stretch add_transaction(Script& script, const Transaction& transaction) {
  std::vector<Statement>& all = script.statements;
  // A savepoint costs more than a move, and a plain move needs none.
  if (transaction.size() == 1 && std::holds_alternative<Append>(transaction[0])) {
    add_plain_append(script, std::get<Append>(transaction[0]));
    return {all.size() - 1, all.size(), true};
  }
  script.run("SAVEPOINT one");
  const std::size_t begin = all.size();
  for (const Write& write : transaction) add_write(script, write);
  const std::size_t end = all.size();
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
const Result* judge(std::span<const Result> results, std::span<const Stretch> stretches,
                    std::span<Outcome> outcomes) {
  std::ranges::fill(outcomes, Outcome::committed);
  std::size_t one = 0;
  for (std::size_t i = 0; i < results.size(); ++i) {
    const Result& result = results[i];
    while (one < stretches.size() && stretches[one].end <= i) ++one;
    const bool owned = one < stretches.size() && stretches[one].begin <= i;
    if (!owned || stretches[one].plain) {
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
  Script script{.node = node};
  script.run("BEGIN ISOLATION LEVEL READ COMMITTED");
  if (node != Node{}) script.run("SELECT hold_lease($1)", node);
  std::vector<Stretch> stretches;
  stretches.reserve(batch.size());
  for (const Transaction& one : batch) stretches.push_back(add_transaction(script, one));
  for (int deadlocks = 0;; ++deadlocks) {
    const std::vector<Result> results = connection.exchange(script.statements);
    const Result* fault = judge(results, stretches, outcomes);
    if (fault == nullptr) return;
    connection.run_script("ROLLBACK");
    const bool passing = fault->code() == deadlock || fault->code() == lock_not_available;
    if (!passing || deadlocks == max_deadlocks) throw Error(fault->cause());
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
