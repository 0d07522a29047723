#include "server/store/postgres/link.hpp"

#include <condition_variable>

#include "server/log/log.hpp"
#include "server/store/postgres/migrate.hpp"

namespace inarow::store::postgres {
namespace {

constexpr std::int64_t server_lock = 0x696E6172'00000000;  // "inar"
constexpr Millis watch_interval{500};
constexpr std::string_view lock_not_available = "55P03";

// It waits a little, as the session of a server that was just killed may not have noticed yet.
bool take_lock(Connection& connection) {
  const std::vector<Result> results =
      connection.exchange(std::array{statement("SELECT set_config('lock_timeout', '2s', true)"),
                                     statement("SELECT pg_advisory_lock($1)", server_lock)});
  if (results[1].code() == lock_not_available) return false;
  for (const Result& result : results) result.check();
  return true;
}

}  // namespace

std::string begin_tenure(Connection& connection) {
  if (!take_lock(connection)) throw Error("another server is using it");
  connection.set_patience(long_patience);
  begin_and_migrate(connection, embedded::postgres_migrations());
  return connection.run("UPDATE tenure SET id = DEFAULT RETURNING id::text").row(0).text(0);
}

Link::Loan::Loan(Link& link, Side& side, std::unique_lock<std::mutex> lock)
    : link_(link), side_(side), lock_(std::move(lock)) {
  if (!link.up_) throw Error("there is no connection to PostgreSQL");
}

Link::Loan::~Loan() {
  if (side_.connection->is_lost()) link_.up_ = false;
}

Link::Link(std::string url, std::function<void()> displaced)
    : url_(std::move(url)), displaced_(std::move(displaced)) {
  Connection& writer = writing_.connection.emplace(url_);
  tenure_ = begin_tenure(writer);
  writer.run_script("COMMIT");
  writer.set_patience(usual_patience);
  reading_.connection.emplace(url_);
  watcher_ = std::jthread([this](const std::stop_token& stop) { watch(stop); });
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
  const bool locked = take_lock(writer);
  if (writer.run("SELECT id::text FROM tenure").row(0).text(0) != tenure_) return false;
  if (!locked) throw Error("an earlier session still holds the lock");
  reading_.connection.emplace(url_);
  writing_.connection = std::move(writer);
  up_ = true;
  log::info("connected to PostgreSQL again");
  return true;
}

}  // namespace inarow::store::postgres
