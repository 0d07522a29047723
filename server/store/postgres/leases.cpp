#include "server/store/postgres/leases.hpp"

#include "server/store/postgres/postgres_reader.hpp"
#include "server/store/postgres/script.hpp"

namespace inarow::store::postgres {
namespace {

// Half the time for which `changes` keeps a row.
constexpr Millis longest_unread = std::chrono::minutes{5};

constexpr const char* end_own_lease =
    "WITH ended AS (DELETE FROM leases WHERE node = $1 RETURNING id, alive_at)"
    " INSERT INTO leavers SELECT * FROM ended ON CONFLICT DO NOTHING";

// Each skips what is locked: a renewal that waited for a frozen node would cost this node its
// lease.
constexpr std::array cleanups{
    "WITH ended AS (DELETE FROM leases WHERE id = ANY (ARRAY(SELECT id FROM leases"
    " WHERE expires_at < clock_timestamp() FOR UPDATE SKIP LOCKED)) RETURNING id, alive_at)"
    " INSERT INTO leavers SELECT * FROM ended ON CONFLICT DO NOTHING",

    "DELETE FROM leavers WHERE lease = ANY (ARRAY(SELECT lease FROM leavers"
    " WHERE NOT EXISTS (SELECT FROM leases WHERE id = lease)"
    " AND (SELECT true FROM matches WHERE owner = lease AND NOT finished LIMIT 1) IS NULL"
    " FOR UPDATE SKIP LOCKED))",

    "DELETE FROM changes WHERE ctid = ANY (ARRAY(SELECT ctid FROM changes"
    " WHERE at < now() - interval '10 minutes' LIMIT 5000 FOR UPDATE SKIP LOCKED))"};

// A node's writing session holds the advisory lock of its number.
constexpr const char* end_stuck_sessions =
    "SELECT pg_terminate_backend(pid) FROM pg_locks JOIN leases"
    " ON node = (classid::bigint << 32 | objid::bigint)"
    " WHERE locktype = 'advisory' AND objsubid = 1 AND granted AND expires_at < clock_timestamp()";

constexpr const char* read_moment =
    "SELECT pg_current_snapshot()::text, (extract(epoch FROM now()) * 1000)::bigint";

class PostgresMembership final : public Membership {
 public:
  PostgresMembership(std::string url, Link& link, Node node, const Secret& spare_key)
      : url_(std::move(url)), link_(link), node_(node) {
    key_.bytes = connection()
                     .run(
                         "INSERT INTO secrets VALUES ('cluster', $1) ON CONFLICT (name)"
                         " DO UPDATE SET secret = secrets.secret RETURNING secret",
                         spare_key.bytes)
                     .row(0)
                     .bytes32(0);
    read_up_to(link_.reading()->run(read_moment).row(0));
  }

  [[nodiscard]] Node self() const override { return node_; }
  [[nodiscard]] Secret key() const override { return key_; }

  Instant register_node(Instant now, Millis term) override {
    Script script;
    // One node at a time, and none once a lone server has the database.
    script.change_one("UPDATE tenure SET id = id WHERE id = $1::uuid", std::string(cluster_tenure));
    script.run(end_own_lease, node_);
    script.run(
        "INSERT INTO leavers SELECT 0, coalesce((SELECT at FROM heartbeat WHERE node = 0), 0)"
        " ON CONFLICT DO NOTHING");
    script.run(
        "INSERT INTO leases (node, expires_at, alive_at)"
        " VALUES ($1, clock_timestamp() + $2 * interval '1 ms', $3)",
        node_, term.count(), now);
    script.run("SELECT alive_at FROM leases WHERE expires_at > now() ORDER BY id LIMIT 1");
    return connection().run_all(script.statements).back().row(0).instant(0);
  }

  std::optional<Roster> renew(Instant alive_at, Millis term, bool bus_is_up) override {
    Script script;
    script.run(
        "UPDATE leases SET expires_at = clock_timestamp() + $2 * interval '1 ms', alive_at = $3,"
        " heard_at = CASE WHEN $4 THEN now() END WHERE node = $1 AND expires_at > "
        "clock_timestamp() RETURNING id",
        node_, term.count(), alive_at, bus_is_up);
    script.statements.back().ends_group = true;
    for (const char* cleanup : cleanups) script.run(cleanup);
    script.run(
        "SELECT node, NOT EXISTS (SELECT FROM leavers WHERE lease = id),"
        " coalesce(heard_at > now() - interval '1.5 s', false),"
        " expires_at < now(), EXISTS (SELECT FROM leavers) FROM leases ORDER BY id");
    const std::vector<Result> results = connection().run_all(script.statements);
    if (results.front().size() == 0) return std::nullopt;

    Roster roster;
    bool stuck = false;
    for (int i = 0; i < results.back().size(); ++i) {
      const Tuple row = results.back().row(i);
      roster.members.push_back({row.as<Node>(0), row.as<bool>(1), row.as<bool>(2)});
      stuck |= row.as<bool>(3);
      roster.orphans = row.as<bool>(4);
    }
    // It is refused where nodes use different roles. Then PostgreSQL's timeouts must do.
    if (stuck) static_cast<void>(connection().exchange(std::array{statement(end_stuck_sessions)}));
    return roster;
  }

  std::vector<std::string> adopt(int most) override {
    const std::array statements{
        statement("SELECT hold_lease($1)", node_),
        statement(
            take_over_sql("number = ANY (ARRAY(SELECT number FROM matches"
                          " WHERE owner = ANY (ARRAY(SELECT lease FROM leavers)) AND NOT finished"
                          " LIMIT $2 FOR NO KEY UPDATE SKIP LOCKED)) RETURNING id"),
            node_, most)};
    return connection().run_all(statements).back().all(text_in);
  }

  std::vector<std::string> owned() override {
    return connection()
        .run(
            "SELECT id FROM matches"
            " WHERE owner = (SELECT lease FROM owners WHERE node = $1) AND NOT finished",
            node_)
        .all(text_in);
  }

  void hand_over(Instant alive_at) override {
    connection().run(
        "INSERT INTO leavers SELECT id, $2 FROM leases WHERE node = $1 FOR KEY SHARE"
        " ON CONFLICT DO NOTHING",
        node_, alive_at);
  }

  void unregister_node() override { connection().run(end_own_lease, node_); }

  std::optional<Owner> find_owner(const std::string& match) override {
    const auto owner_in = [](const Row& row) {
      return Owner{row.as<Node>(0), row.as<Epoch>(1), row.as<bool>(2)};
    };
    return PostgresReader(link_, &Link::reading)
        .one(owner_in, "SELECT " + owner_sql() + ", epoch, finished FROM matches WHERE id = $1",
             match);
  }

  // Those of the transactions that had not begun at the last snapshot, or had not ended.
  Changes new_changes() override {
    const std::vector<Result> parts = link_.reading()->run_all(
        std::array{statement("SELECT DISTINCT player, reason FROM changes WHERE node != $1 AND"
                             " (xid >= pg_snapshot_xmax($2::pg_snapshot)"
                             " AND xid < pg_snapshot_xmax(pg_current_snapshot())"
                             " OR xid = ANY (ARRAY(SELECT pg_snapshot_xip($2::pg_snapshot))))",
                             node_, snapshot_),
                   statement(read_moment)});
    const Instant before = read_at_;
    read_up_to(parts[1].row(0));
    return {parts[0].all([](const Row& row) {
              return RecordChange{row.text(0), row.as<int>(1)};
            }),
            read_at_ - before < longest_unread};
  }

 private:
  // A node that can't write must not keep its matches, so this fails whenever the link does.
  Connection& connection() {
    if (connection_ && (connection_->is_lost() || !link_.is_up())) connection_.reset();
    link_.check();
    if (connection_) return *connection_;
    Connection fresh(url_);
    fresh.run_script("SET default_transaction_isolation = 'read committed'");
    return connection_.emplace(std::move(fresh));
  }

  void read_up_to(const Row& moment) {
    snapshot_ = moment.text(0);
    read_at_ = moment.instant(1);
  }

  std::string url_;
  Link& link_;
  Node node_;
  Secret key_;
  std::optional<Connection> connection_;
  std::string snapshot_;
  Instant read_at_;
};

}  // namespace

std::unique_ptr<Membership> make_membership(const std::string& url, Link& link, Node node,
                                            const Secret& spare_key) {
  return std::make_unique<PostgresMembership>(url, link, node, spare_key);
}

}  // namespace inarow::store::postgres
