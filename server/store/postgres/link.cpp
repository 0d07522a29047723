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
  connection.require_own_session();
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

// Changes when a replica is promoted, which begins a timeline, or a backup takes the store's place.
// Whether that lost anything, only the old primary knows. Empty where the role may not ask.
std::string read_history(Connection& connection) {
  const std::vector<Result> results = connection.exchange(
      std::array{statement("SELECT format('system %s, timeline %s, schema %s', system_identifier,"
                           " ltrim(left(pg_walfile_name(pg_current_wal_insert_lsn()), 8), '0'), "
                           "to_regnamespace('inarow')::oid)"
                           " FROM pg_control_system()")});
  if (!results[0].failed()) return results[0].row(0).text(0);
  log::warning("a promoted replica would go unnoticed", {{"cause", results[0].cause()}});
  return "";
}

}  // namespace

std::string begin_tenure(Connection& connection, Node node) {
  if (!take_locks(connection, node)) {
    throw Error(node == Node{} ? "another server is using it"
                               : "a server without --nats is using it");
  }
  connection.set_timeout(long_timeout);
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
  if (side_.connection->has_seen_damage()) link_.damaged_ = true;
}

Link::Link(std::string url, Node node, std::function<void()> displaced,
           std::function<void()> replaced)
    : url_(std::move(url)),
      node_(node),
      displaced_(std::move(displaced)),
      replaced_(std::move(replaced)) {
  Connection& writer = writing_.connection.emplace(url_);
  tenure_ = begin_tenure(writer, node_);
  writer.run_script("COMMIT");
  writer.set_timeout(usual_timeout);
  history_ = read_history(writer);
  limit_stalls(writer, node_);
  reading_.connection.emplace(url_);
  exporting_.connection.emplace(url_);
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
      if (!up_ && !reconnect()) return;
      ping(writing_);
      ping(reading_);
      ping(exporting_);
    } catch (const std::exception& error) {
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
  for (Side* side : {&writing_, &reading_, &exporting_}) {
    const std::lock_guard lock(side->mutex);
    side->connection.reset();
  }
  Connection writer(url_);
  const bool locked = take_locks(writer, node_);
  // First, so that an empty database is waited on, and not started on.
  const std::string tenure = writer.run("SELECT id::text FROM tenure").row(0).text(0);
  if (const std::string history = read_history(writer); history != history_) {
    log::warning("a replica or a backup has replaced the database; what it did not have is lost",
                 {{"was", history_}, {"now", history}});
    replaced_();
    return false;
  }
  if (tenure != tenure_) {
    displaced_();
    return false;
  }
  if (!locked) throw Error("an earlier session still holds the lock");
  limit_stalls(writer, node_);
  reading_.connection.emplace(url_);
  exporting_.connection.emplace(url_);
  writing_.connection = std::move(writer);
  up_ = true;
  log::info("connected to PostgreSQL again");
  return true;
}

}  // namespace inarow::store::postgres
