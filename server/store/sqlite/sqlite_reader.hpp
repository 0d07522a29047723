#pragma once

#include "server/store/columns.hpp"
#include "server/store/portable_reader.hpp"
#include "server/store/sqlite/database.hpp"

namespace inarow::store::sqlite {

// Its members are in player_reads.cpp, match_reads.cpp, open_log.cpp and seek_reads.cpp.
class SqliteReader : public PortableReader<SqliteReader> {
 public:
  explicit SqliteReader(Database& database) : db_(database) {}

  Query query(const char* sql, const auto&... values) { return db_.query(sql, values...); }

  std::optional<PlayerRow> find_player(const std::string& id) override;
  std::optional<PlayerRow> find_bearer(const Bytes32& token_hash) override;
  std::optional<PlayerRow> find_account(const std::string& name_key) override;
  std::vector<Bytes32> tokens_of(const std::string& player) override;
  std::vector<Player> muted_by(const std::string& player) override;

  std::vector<RatingRow> ratings_of(const std::string& player) override;
  std::vector<RatingPoint> chart_of(const std::string& player, const std::string& pool,
                                    int limit) override;
  std::vector<std::string> live_matches_with(std::span<const Fingerprint> positions, Instant by,
                                             int limit) override;

  std::optional<MatchRows> find_match(const std::string& id) override;
  std::optional<OpenLog> open_log(const std::string& id);
  std::optional<Creation> find_creation(const std::string& player, const std::string& key) override;
  std::vector<std::string> open_matches_of(const std::string& player) override;
  std::vector<std::string> unfinished_matches() override;
  std::vector<std::string> matches_due(Node node, Instant by, int limit) override;
  std::vector<MatchListing> list_matches(const std::string& player, bool finished,
                                         Page page) override;
  std::vector<ResultRow> history_of(const std::string& player, Shown shown, Page page) override;
  std::optional<Instant> oldest_result() override;
  std::optional<Secret> find_secret(const std::string& name) override;

  std::optional<SeekRow> find_seek(const std::string& id) override;
  std::optional<SeekRow> find_seek_by_key(const std::string& player,
                                          const std::string& key) override;
  std::vector<SeekRow> open_seeks_of(const std::string& player) override;
  std::vector<SeekRow> taken_seeks_of(const std::string& player, int limit) override;
  std::vector<std::string> seekers() override;

  Instant last_heartbeat() override;

 private:
  [[nodiscard]] Seating seating_of(std::int64_t match);
  [[nodiscard]] std::vector<EntryRow> entries_of(std::int64_t match, std::int64_t last);

  Database& db_;
};

}  // namespace inarow::store::sqlite
