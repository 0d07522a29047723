#include "server/store/postgres/link.hpp"

#include <condition_variable>

#include "server/log/log.hpp"
#include "server/store/postgres/migrate.hpp"

namespace inarow::store::postgres {
namespace {

constexpr std::int64_t server_lock = 0x696E6172'00000000;  // "inar"
constexpr Millis watch_interval{500};

// For a server that follows a cluster. The earliest time, so that no clock is charged too much.
constexpr const char* end_cluster = R"(
  INSERT INTO heartbeat SELECT 0, min(alive_at)
  FROM (SELECT alive_at FROM leases UNION ALL SELECT alive_at FROM leavers) AS ends
  HAVING count(*) > 0 ON CONFLICT (node) DO UPDATE SET at = excluded.at;
  UPDATE matches SET owner = 0 WHERE NOT finished AND owner != 0;
  DELETE FROM leases;
  DELETE FROM leavers;
  DELETE FROM changes)";

// It waits a little, as the session of a server that was just killed may not have noticed yet.
bool take_locks(Connection& connection, Node node) {
  const std::vector<Result> results = connection.exchange(std::array{
      statement("SELECT set_config('lock_timeout', '2s', true)"),
      node == Node{} ? statement("SELECT pg_advisory_lock($1)", server_lock)
                     : statement("SELECT pg_advisory_lock_shared($1), pg_advisory_lock($2)",
                                 server_lock, node)});
  if (results[1].code() == lock_not_available) return false;
  for (const Result& result : results) result.check();
  return true;
}

// Every move of a node waits while its batch waits for a row: one that a frozen node has locked, or
// in a deadlock, which PostgreSQL looks for only after a second.
void limit_stalls(Connection& writer, Node node) {
  if (node == Node{}) return;
  writer.run_script("SET idle_in_transaction_session_timeout = '2s'; SET lock_timeout = '200ms'");
}

}  // namespace

std::string begin_tenure(Connection& connection, Node node) {
  if (!take_locks(connection, node)) {
    throw Error(node == Node{} ? "another server is using it"
                               : "a server without --nats is using it");
  }
  connection.set_patience(long_patience);
  begin_and_migrate(connection, embedded::postgres_migrations());
  if (node != Node{}) {
    connection.run("UPDATE tenure SET id = $1::uuid", std::string(cluster_tenure));
    return std::string(cluster_tenure);
  }
  std::string id =
      connection.run("UPDATE tenure SET id = DEFAULT RETURNING id::text").row(0).text(0);
  connection.run_script(end_cluster);
  return id;
}

Link::Loan::Loan(Link& link, Side& side, std::unique_lock<std::mutex> lock)
    : link_(link), side_(side), lock_(std::move(lock)) {
  link.check();
}

Link::Loan::~Loan() {
  if (side_.connection->is_lost()) link_.up_ = false;
}

Link::Link(std::string url, Node node, std::function<void()> displaced)
    : url_(std::move(url)), node_(node), displaced_(std::move(displaced)) {
  Connection& writer = writing_.connection.emplace(url_);
  tenure_ = begin_tenure(writer, node_);
  writer.run_script("COMMIT");
  writer.set_patience(usual_patience);
  limit_stalls(writer, node_);
  reading_.connection.emplace(url_);
  watcher_ = std::jthread([this](const std::stop_token& stop) { watch(stop); });
}

void Link::check() const {
  if (!up_) throw Error("there is no connection to PostgreSQL");
}

void Link::watch(const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any stopped;
  while (!stopped.wait_for(lock, stop, watch_interval, [&] { return stop.stop_requested(); })) {
    try {
      if (!up_ && !reconnect()) return displaced_();
      ping(writing_);
      ping(reading_);
    } catch (const Error& error) {
      log::error("can't reach PostgreSQL", {{"cause", error.what()}});
    }
  }
}

// An idle server must keep its sessions, and learn that it has lost them.
void Link::ping(Side& side) {
  std::unique_lock lock(side.mutex, std::try_to_lock);
  if (lock) Loan(*this, side, std::move(lock))->run_script("SELECT");
}

bool Link::reconnect() {
  // Once the loans that were out are back, this thread alone touches the connections.
  for (Side* side : {&writing_, &reading_}) {
    const std::lock_guard lock(side->mutex);
    side->connection.reset();
  }
  Connection writer(url_);
  const bool locked = take_locks(writer, node_);
  if (writer.run("SELECT id::text FROM tenure").row(0).text(0) != tenure_) return false;
  if (!locked) throw Error("an earlier session still holds the lock");
  limit_stalls(writer, node_);
  reading_.connection.emplace(url_);
  writing_.connection = std::move(writer);
  up_ = true;
  log::info("connected to PostgreSQL again");
  return true;
}

}  // namespace inarow::store::postgres
