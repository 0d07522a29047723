#include "server/store/postgres/reader.hpp"

#include <map>

#include "server/store/columns.hpp"
#include "server/store/portable_reader.hpp"

namespace inarow::store::postgres {
namespace {

using Seatings = std::map<std::int64_t, Seating>;

// Who sits at the matches that `matches` selects, in a column called `match`.
Statement seats_of(const Statement& matches) {
  return {
      "SELECT id, name, account, deleted, seat, match FROM seats JOIN people ON id = player"
      " WHERE match = ANY (ARRAY(SELECT match FROM (" +
          matches.sql + ") AS chosen))",
      matches.values};
}

Seatings seatings_in(const Result& seats) {
  Seatings seatings;
  for (int i = 0; i < seats.size(); ++i) {
    const Row row = seats.row(i);
    seatings[row.integer(5)][static_cast<Seat>(row.integer(4))] = player_in(row);
  }
  return seatings;
}

Statement listing_of(const std::string& player, bool finished, Page page) {
  const std::string select = "SELECT number AS match, id, game, head_seq, created_at FROM matches";
  if (player.empty()) {
    // Not a value: the index of unfinished matches must be known to fit when the plan is made.
    return statement(select + (finished ? " WHERE finished" : " WHERE NOT finished") +
                         " AND number < $1 ORDER BY number DESC LIMIT $2",
                     page.before, page.limit);
  }
  return statement(select +
                       " WHERE number = ANY (ARRAY(SELECT DISTINCT match FROM seats"
                       " WHERE player = $1 AND seats.finished = $2 AND match < $3"
                       " ORDER BY match DESC LIMIT $4)) ORDER BY number DESC",
                   player, finished, page.before, page.limit);
}

class PostgresReader final : public PortableReader<PostgresReader> {
 public:
  explicit PostgresReader(Link& link) : link_(link) {}

  Result query(const char* sql, const auto&... values) {
    return link_.reading()->run(sql, values...);
  }

  std::optional<PlayerRow> find_player(const std::string& id) override {
    return query("SELECT * FROM people WHERE id = $1", id).first(player_row_in);
  }

  std::optional<PlayerRow> find_bearer(const Bytes32& token_hash) override {
    return query("SELECT people.* FROM tokens JOIN people ON id = player WHERE hash = $1",
                 token_hash)
        .first(player_row_in);
  }

  std::optional<PlayerRow> find_account(const std::string& name_key) override {
    return query("SELECT people.* FROM accounts JOIN people ON id = player WHERE name_key = $1",
                 name_key)
        .first(player_row_in);
  }

  std::vector<Bytes32> tokens_of(const std::string& player) override {
    return query("SELECT hash FROM tokens WHERE player = $1 ORDER BY number", player)
        .all([](Row row) { return row.bytes32(0); });
  }

  std::vector<Player> muted_by(const std::string& player) override {
    return query(
               "SELECT people.* FROM mutes JOIN people ON id = author WHERE reader = $1"
               " ORDER BY author",
               player)
        .all(player_in);
  }

  std::vector<RatingRow> ratings_of(const std::string& player) override {
    return query("SELECT * FROM ratings WHERE player = $1 ORDER BY pool", player).all([](Row row) {
      return rating_at(row, 0);
    });
  }

  std::vector<RatingPoint> chart_of(const std::string& player, const std::string& pool,
                                    int limit) override {
    return query(
               "SELECT at, value FROM (SELECT * FROM rating_points WHERE player = $1 AND pool = $2"
               " ORDER BY games DESC LIMIT $3) AS latest ORDER BY games",
               player, pool, limit)
        .all([](Row row) {
          return RatingPoint{row.instant(0), row.small(1)};
        });
  }

  std::vector<std::string> live_matches_with(std::span<const Fingerprint> positions, Instant by,
                                             int limit) override {
    return query(
               "SELECT DISTINCT match FROM live_positions WHERE at <= $2"
               " AND fingerprint = ANY (translate($1, '[]', '{}')::bigint[])"
               " AND NOT (SELECT finished FROM matches WHERE id = match) ORDER BY match LIMIT $3",
               list_of(positions), by, limit)
        .all(text_in);
  }

  std::optional<MatchRows> find_match(const std::string& id) override {
    const Statement head = statement(
        "SELECT number AS match, format, epoch, head_seq,"
        " coalesce((SELECT node FROM owners WHERE lease = owner), 0),"
        " CASE WHEN down_seq = head_seq THEN down_since END, due_at, left_at"
        " FROM matches WHERE id = $1",
        id);
    const std::string of_match = " WHERE match = (SELECT number FROM matches WHERE id = $1)";
    const std::vector<Result> parts = link_.reading()->run_all(std::array{
        head, seats_of(head),
        statement("SELECT body, player, key FROM entries" + of_match + " ORDER BY seq", id),
        statement("SELECT id, name, account, deleted, channel, line, text, at, key"
                  " FROM chat JOIN people ON id = player" +
                      of_match + " ORDER BY number",
                  id)});
    const auto entry_in = [](Row row) { return EntryRow{row.text(0), row.text(1), row.text(2)}; };
    return parts[0].first([&](Row row) {
      return MatchRows{row.small(1),
                       static_cast<Epoch>(row.integer(2)),
                       static_cast<Seq>(row.integer(3)),
                       seatings_in(parts[1])[row.integer(0)],
                       parts[2].all(entry_in),
                       parts[3].all(chat_in),
                       static_cast<Node>(row.integer(4)),
                       row.is_null(5) ? std::nullopt : std::optional(row.instant(5)),
                       deadline_at(row, 6)};
    });
  }

  std::optional<Creation> find_creation(const std::string& player,
                                        const std::string& key) override {
    return query(
               "SELECT id, seat, fingerprint FROM creation_keys JOIN matches ON number = match"
               " WHERE player = $1 AND key = $2",
               player, key)
        .first([](Row row) {
          return Creation{row.text(0), static_cast<Seat>(row.integer(1)), row.text(2)};
        });
  }

  std::vector<std::string> open_matches_of(const std::string& player) override {
    return query(
               "SELECT id FROM matches WHERE NOT set_aside AND number = ANY (ARRAY("
               "SELECT match FROM seats WHERE player = $1 AND NOT seats.finished))"
               " ORDER BY number DESC",
               player)
        .all(text_in);
  }

  std::vector<std::string> unfinished_matches() override {
    return query("SELECT id FROM matches WHERE NOT finished ORDER BY number").all(text_in);
  }

  std::vector<std::string> matches_due(Node node, Instant by, int limit) override {
    return query(
               "SELECT id FROM matches WHERE due_at <= $2 AND NOT finished AND NOT set_aside"
               " AND coalesce((SELECT node FROM owners WHERE lease = owner), 0) = $1"
               " ORDER BY due_at, number LIMIT $3",
               node, by, limit)
        .all(text_in);
  }

  std::vector<MatchListing> list_matches(const std::string& player, bool finished,
                                         Page page) override {
    return with_seats(listing_of(player, finished, page), [](Row row, Seatings& seatings) {
      return MatchListing{row.integer(0), row.text(1),
                          row.text(2),    static_cast<Seq>(row.integer(3)),
                          row.instant(4), seatings[row.integer(0)]};
    });
  }

  std::vector<ResultRow> history_of(const std::string& player, Shown shown, Page page) override {
    const Statement results = statement(
        std::string(
            "SELECT number, (SELECT id FROM matches WHERE matches.number = match), ended_at,"
            " summary, match FROM results WHERE number = ANY (ARRAY("
            "SELECT result FROM history WHERE player = $1 AND result < $2") +
            (shown == Shown::to_all ? " AND public" : "") +
            " ORDER BY result DESC LIMIT $3)) ORDER BY number DESC",
        player, page.before, page.limit);
    return with_seats(results, [](Row row, Seatings& seatings) {
      return ResultRow{row.integer(0), row.text(1), row.instant(2), row.text(3),
                       seatings[row.integer(4)]};
    });
  }

  std::optional<Instant> oldest_result() override {
    return query("SELECT ended_at FROM deletable_results ORDER BY number LIMIT 1")
        .first(instant_in);
  }

  std::optional<Secret> find_secret(const std::string& name) override {
    return query("SELECT secret FROM secrets WHERE name = $1", name).first([](Row row) {
      return Secret{row.bytes32(0)};
    });
  }

  std::optional<SeekRow> find_seek(const std::string& id) override {
    return query("SELECT * FROM seeks WHERE id = $1", id).first(seek_in);
  }

  std::optional<SeekRow> find_seek_by_key(const std::string& player,
                                          const std::string& key) override {
    return query(
               "SELECT seeks.* FROM seek_keys JOIN seeks ON id = seek"
               " WHERE seek_keys.player = $1 AND key = $2",
               player, key)
        .first(seek_in);
  }

  std::vector<SeekRow> open_seeks_of(const std::string& player) override {
    return query("SELECT * FROM seeks WHERE player = $1 AND closed_at IS NULL ORDER BY number",
                 player)
        .all(seek_in);
  }

  std::vector<SeekRow> taken_seeks_of(const std::string& player, int limit) override {
    return query(
               "SELECT * FROM seeks WHERE player = $1 AND match IS NOT NULL"
               " ORDER BY closed_at DESC, number DESC LIMIT $2",
               player, limit)
        .all(seek_in);
  }

  std::vector<std::string> seekers() override {
    return query("SELECT DISTINCT player FROM seeks WHERE closed_at IS NULL ORDER BY player")
        .all(text_in);
  }

  Instant last_heartbeat() override {
    return query("SELECT at FROM heartbeat WHERE node = 0").first(instant_in).value_or(Instant{});
  }

 private:
  static Instant instant_in(Row row) { return row.instant(0); }

  template <class Read>
  std::vector<std::invoke_result_t<Read, Row, Seatings&>> with_seats(const Statement& matches,
                                                                     Read read) {
    const auto parts = link_.reading()->run_all(std::array{matches, seats_of(matches)});
    Seatings seatings = seatings_in(parts[1]);
    return parts[0].all([&](Row row) { return read(row, seatings); });
  }

  Link& link_;
};

}  // namespace

std::optional<OpenLog> open_log(Link& link, const std::string& id) {
  const Statement head = statement(
      "SELECT number AS match, format, finished, set_aside FROM matches WHERE id = $1", id);
  const std::vector<Result> parts = link.exporting()->run_all(std::array{head, seats_of(head)});
  return parts[0].first([&](Row row) {
    const auto next = [&link, match = row.integer(0),
                       read = std::int64_t{0}](std::size_t bytes) mutable {
      auto bodies =
          link.exporting()
              ->run(
                  "SELECT body FROM (SELECT seq, body, sum(octet_length(body)) OVER (ORDER BY seq)"
                  " - octet_length(body) AS start FROM entries"
                  " WHERE match = $1 AND seq > $2 AND seq <= $2 + 256) AS stretch"
                  " WHERE start < $3 ORDER BY seq",
                  match, read, static_cast<std::int64_t>(bytes))
              .all(text_in);
      read += std::ssize(bodies);
      return bodies.empty() ? std::nullopt : std::optional(std::move(bodies));
    };
    return OpenLog{row.small(1), row.integer(2) != 0, row.integer(3) != 0,
                   seatings_in(parts[1])[row.integer(0)], next};
  });
}

std::unique_ptr<Reader> make_reader(Link& link) { return std::make_unique<PostgresReader>(link); }

}  // namespace inarow::store::postgres
