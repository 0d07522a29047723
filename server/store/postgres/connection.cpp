#include "server/store/postgres/connection.hpp"

#include <fmt/core.h>
#include <libpq-fe.h>
#include <poll.h>

#include <algorithm>

namespace inarow::store::postgres {
namespace {

constexpr int oldest_version = 14;  // The first with idle_session_timeout.
constexpr int binary = 1;
constexpr std::string_view result_type_changed = "0A000";
constexpr std::string_view data_corrupted = "XX001";
constexpr std::string_view index_corrupted = "XX002";

// The idle timeouts free the locks of a server that is frozen or cut off.
// Without enable_seqscan = off, a plan made while a table was small would scan it once it is large.
// Any synchronous_commit but "off" is durable, and may be the operator's choice for a replica.
constexpr const char* session_settings = R"(
  SET search_path = inarow;
  SET default_transaction_isolation = 'repeatable read';
  SET idle_session_timeout = '15s';
  SET idle_in_transaction_session_timeout = '15s';
  SET enable_seqscan = off;
  SET jit = off;
  SELECT set_config('synchronous_commit', 'on', false)
  WHERE current_setting('synchronous_commit') = 'off')";

PGconn* connect_to(const std::string& url) {
  const std::string timeout = std::to_string(usual_timeout.count());
  // The URL overrides what comes before it.
  const std::array<const char*, 6> keys{"connect_timeout", "target_session_attrs",
                                        "fallback_application_name", "dbname", "client_encoding"};
  const std::array<const char*, 6> values{timeout.c_str(), "read-write", "inarow-server",
                                          url.c_str(), "UTF8"};
  return PQconnectdbParams(keys.data(), values.data(), 1);
}

// See sql.hpp.
std::string without_index_hints(std::string sql) {
  constexpr std::string_view hint = " INDEXED BY ";
  for (std::size_t at = 0; (at = sql.find(hint)) != sql.npos;)
    sql.erase(at, sql.find(' ', at + hint.size()) - at);
  return sql;
}

}  // namespace

Connection::Connection(const std::string& url) : url_(url), connection_(connect_to(url)) {
  PGconn* connection = connection_.get();
  require(PQstatus(connection) == CONNECTION_OK && PQsetnonblocking(connection, 1) == 0);
  // By default libpq writes notices to standard error, and quotes rows in its messages.
  PQsetNoticeProcessor(
      connection, [](void*, const char*) {}, nullptr);
  PQsetErrorVerbosity(connection, PQERRORS_TERSE);
  if (const int version = PQserverVersion(connection) / 10'000; version < oldest_version) {
    throw Error(fmt::format("it is version {}, and {} is needed", version, oldest_version));
  }
  const char* encoding = PQparameterStatus(connection, "server_encoding");
  if (encoding != nullptr && std::string_view(encoding) != "UTF8") {
    throw Error(fmt::format(
        "the database's encoding is {}; make one with 'createdb -E UTF8 -T template0'", encoding));
  }
  run_script(session_settings);
  set_timeout(usual_timeout);
}

void Connection::set_timeout(std::chrono::seconds timeout) {
  // A little less, so that a statement which is only slow does not cost the connection.
  run_script(fmt::format("SET statement_timeout = '{}s'", timeout.count() - 1));
  timeout_ = timeout;
}

std::vector<Result> Connection::exchange(std::span<const Statement> statements) try {
  // Not in the pipeline, where an error before it would skip it.
  for (const Statement& one : statements) prepare(one);
  const auto syncs = [&](const Statement& one) {
    return one.ends_group || &one == &statements.back();
  };
  require(PQenterPipelineMode(connection_.get()) == 1);
  for (const Statement& one : statements) {
    send(one);
    if (syncs(one)) require(PQpipelineSync(connection_.get()) == 1);
  }
  std::vector<Result> results;
  results.reserve(statements.size());
  for (const Statement& one : statements) {
    results.push_back(last_result());
    if (!syncs(one)) continue;
    if (const Result sync(next_result()); sync.failed()) lose(sync.cause());
  }
  require(PQexitPipelineMode(connection_.get()) == 1);
  // A newer node has added a column, and "SELECT *" fails until it is prepared again.
  if (std::ranges::count(results, result_type_changed, &Result::code) > 0) prepared_.clear();
  return results;
} catch (const std::bad_alloc&) {
  abandon();
  throw;
}

std::vector<Result> Connection::run_all(std::span<const Statement> statements) {
  std::vector<Result> results = exchange(statements);
  for (const Result& result : results) result.check();
  return results;
}

Result Connection::run_script(const std::string& sql) try {
  require(PQsendQuery(connection_.get(), sql.c_str()) == 1);
  Result result = last_result();
  result.check();
  return result;
} catch (const std::bad_alloc&) {
  abandon();
  throw;
}

// A pooler does not tell its mode. One that shares sessions hands out either the last that was
// used, or each in turn; under load it takes a few tries to see it.
void Connection::require_own_session() {
  constexpr int tries = 8;
  const auto session_of = [](Connection& one) {
    return one.run_script("SELECT pg_backend_pid()").row(0).text(0);
  };
  const std::string session = session_of(*this);
  if (session == std::to_string(PQbackendPID(connection_.get()))) return;
  Connection other(url_);
  for (int i = 0; i < tries; ++i) {
    if (session_of(*this) == session && session_of(other) != session) continue;
    throw Error(
        "a pooler shares its sessions between clients; set PgBouncer's pool_mode to session, or "
        "connect to PostgreSQL itself");
  }
}

void Connection::prepare(const Statement& one) {
  if (prepared_.contains(one.sql)) return;
  std::string name = fmt::format("s{}", ++names_made_);
  std::vector<Oid> types;
  types.reserve(one.parameters.size());
  for (const Parameter& value : one.parameters) types.push_back(static_cast<Oid>(value.type));
  require(PQsendPrepare(connection_.get(), name.c_str(), without_index_hints(one.sql).c_str(),
                        static_cast<int>(types.size()), types.data()) == 1);
  last_result().check();
  prepared_.emplace(one.sql, std::move(name));
}

void Connection::send(const Statement& one) {
  std::vector<const char*> bytes;
  std::vector<int> lengths;
  for (const Parameter& value : one.parameters) {
    bytes.push_back(value.bytes ? value.bytes->data() : nullptr);
    lengths.push_back(value.bytes ? static_cast<int>(value.bytes->size()) : 0);
  }
  const std::vector formats(bytes.size(), binary);
  require(PQsendQueryPrepared(connection_.get(), prepared_.at(one.sql).c_str(),
                              static_cast<int>(bytes.size()), bytes.data(), lengths.data(),
                              formats.data(), binary) == 1);
}

// PQgetResult() alone would wait for a frozen PostgreSQL for ever.
pg_result* Connection::next_result() {
  PGconn* connection = connection_.get();
  while (true) {
    const int unsent = PQflush(connection);
    require(unsent >= 0 && PQstatus(connection) == CONNECTION_OK);
    if (PQisBusy(connection) == 0) return PQgetResult(connection);
    pollfd socket{PQsocket(connection), static_cast<short>(unsent > 0 ? POLLIN | POLLOUT : POLLIN)};
    if (::poll(&socket, 1, static_cast<int>(Millis{timeout_}.count())) == 0) {
      lose(fmt::format("PostgreSQL has not answered for {} s", timeout_.count()));
    }
    require(PQconsumeInput(connection) == 1);
  }
}

// Of one request. An error is always the last.
Result Connection::last_result() {
  Result last(nullptr);
  while (pg_result* next = next_result()) last = Result(next);
  seen_damage_ |= last.code() == data_corrupted || last.code() == index_corrupted;
  // Only a new connection looks for a host that takes writes.
  const char* read_only = PQparameterStatus(connection_.get(), "default_transaction_read_only");
  if (read_only != nullptr && std::string_view(read_only) == "on") lose("it has turned read-only");
  return last;
}

void Connection::require(bool worked) {
  if (!worked) lose(one_line(PQerrorMessage(connection_.get())));
}

void Connection::lose(const std::string& cause) {
  lost_ = true;
  throw Error(cause);
}

void Connection::Finish::operator()(pg_conn* connection) const { PQfinish(connection); }

}  // namespace inarow::store::postgres
