#pragma once

#include "server/store/features/matches.hpp"
#include "server/store/postgres/link.hpp"

namespace inarow::store::postgres {

// The node that owns a row of `matches`, or 0.
inline std::string owner_sql() {
  return "coalesce((SELECT node FROM owners WHERE lease = owner), 0)";
}

class PostgresReader final : public Reader {
 public:
  using Borrow = Link::Loan (Link::*)();

  PostgresReader(Link& link, Borrow borrow) : link_(link), borrow_(borrow) {}

  void select(std::span<const Value> values, std::initializer_list<Select> selects) override {
    std::vector<Statement> statements;
    for (const Select& one : selects) statements.emplace_back(one.sql, values);
    const std::vector<Result> results = (link_.*borrow_)()->run_all(statements);
    for (std::size_t i = 0; i < results.size(); ++i) {
      for (int row = 0; row < results[i].size(); ++row)
        std::data(selects)[i].each_row(results[i].row(row));
    }
  }

  [[nodiscard]] std::string pick(Dialects dialects) const override { return dialects.postgres; }

  std::optional<MatchRows> find_match(const std::string& id) override {
    return find_match_with(*this, id,
                           "SELECT body, player, key FROM entries WHERE match ="
                           " (SELECT number FROM matches WHERE id = $1) ORDER BY seq DESC",
                           owner_sql() + ", CASE WHEN down_seq = head_seq THEN down_since END");
  }

  std::vector<std::string> matches_due(Node node, Instant by, int limit) override {
    return all(text_in,
               "SELECT id FROM matches WHERE due_at <= $2 AND NOT finished AND NOT set_aside AND " +
                   owner_sql() + " = $1 ORDER BY due_at, number LIMIT $3",
               node, by, limit);
  }

  std::optional<OpenLog> open_log(const std::string& id) {
    return open_log_with(*this, id, [this, id, read = std::int64_t{0}](std::size_t bytes) mutable {
      auto bodies =
          all(text_in,
              "SELECT body FROM (SELECT seq, body, sum(octet_length(body)) OVER (ORDER BY seq)"
              " - octet_length(body) AS start FROM entries"
              " WHERE match = (SELECT number FROM matches WHERE id = $1)"
              " AND seq > $2 AND seq <= $2 + 256) AS stretch WHERE start < $3 ORDER BY seq",
              id, read, bytes);
      read += std::ssize(bodies);
      return bodies.empty() ? std::nullopt : std::optional(std::move(bodies));
    });
  }

 private:
  Link& link_;
  Borrow borrow_;
};

}  // namespace inarow::store::postgres
