// Finds the columns that hold a player's id in the schemas themselves, so that none is missed.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <map>
#include <set>

#include "server/store/features/players.hpp"
#include "server/store/postgres/postgres_store.hpp"
#include "server/store/sqlite/database.hpp"
#include "server/store/sqlite/sqlite_store.hpp"
#include "tests/support/postgres.hpp"

namespace inarow::store {
namespace {

// A text column with any other name counts as holding a player's id.
const std::set<std::string> other_texts{
    "body",      "fingerprint", "game",     "games",   "key",     "level",
    "match",     "name",        "name_key", "outcome", "pool",    "password_hash",
    "recipient", "seek",        "sender",   "summary", "terms",   "text",
    "reason",    "former_key",  "address",  "kind",    "case_id", "review",
    "parent",    "topic",       "rule",     "options", "puzzle",  "line"};
const std::set<std::string> other_ids{"matches.id", "seeks.id", "cases.id", "notices.id",
                                      "puzzles.id"};

// The ids that outlive an account, each with the reason.
const std::map<std::string, std::string> kept{
    {"players.id", "The row stays, with no name, so that matches show a deleted player."},
    {"seats.player", "A match is also the opponent's."},
    {"entries.player", "A log is never edited."},
    {"creation_keys.player", "It goes with its match."},
    {"advice_requests.player", "It is evidence about a match, and goes with that."},
    {"seeks.player", "A closed seek is soon forgotten, and until then tells its taker the match."},
    {"seeks.addressee", "The seek is its poster's."},
    {"seeks.rival", "The seek is its poster's."},
    {"seek_keys.player", "It goes with its seek."},
    {"rated_games.player",
     "It goes with its match, and until then a cheat's victims can be refunded."},
    {"rated_games.rival", "The row is the opponent's."},
    {"cases.player", "Leaving must not erase the evidence. It expires."},
    {"banned_addresses.player", "Leaving must not lift the ban. It expires."},
    {"audit.moderator", "The audit log is never edited, and holds no names."},
    {"audit.player", "The same."},
    {"mutes.author", "The mute is its reader's."},
    {"idle_guests.player", "By it, retention finds and removes the guest's own row."},
    {"changes.player", "It tells the other nodes of the deletion, and goes after ten minutes."}};

struct Column {
  std::string name;
  std::string type;
  bool has_default = false;
};

class AccountDeletion : public ::testing::TestWithParam<std::string> {
 protected:
  using Tables = std::map<std::string, std::vector<Column>>;

  Tables tables() {
    Reader& sql = store->reader();
    Tables found;
    const auto add = [&found](const Row& row) {
      found[row.text(0)].push_back({row.text(1), row.text(2), row.as<bool>(3)});
    };
    const std::string columns = sql.pick(
        {.sqlite =
             "SELECT t.name, c.name, lower(c.type), dflt_value IS NOT NULL"
             " FROM sqlite_schema AS t, pragma_table_info(t.name) AS c WHERE t.type = 'table'",
         .postgres = "SELECT relname::text, attname::text, atttypid::regtype::text,"
                     " atthasdef OR attidentity != '' FROM pg_class JOIN pg_attribute"
                     " ON attrelid = pg_class.oid WHERE relnamespace = 'inarow'::regnamespace"
                     " AND relkind = 'r' AND attnum > 0 AND NOT attisdropped"});
    sql.select({}, {{columns, add}});
    return found;
  }

  void run(const std::string& sql) {
    if (url.empty()) return sqlite::Database(folder.path() / "inarow.db").run_script(sql);
    postgres::Connection(url).run_script(sql);
  }

  // Its other columns get values that no other row has.
  void add_row(const std::string& table, const std::vector<Column>& columns,
               const std::string& column, const std::string& id) {
    std::vector names{column};
    std::vector values{"'" + id + "'"};
    for (const Column& other : columns) {
      if (other.name == column || other.has_default) continue;
      names.push_back(other.name);
      values.push_back(other.type == "boolean" ? "true"
                       : other.type == "blob"  ? fmt::format("CAST('{}' AS BLOB)", ++serial)
                                               : fmt::format("'{}'", ++serial));
    }
    run(fmt::format("INSERT INTO {} ({}) VALUES ({})", table, fmt::join(names, ","),
                    fmt::join(values, ",")));
  }

  // Those in which a player's id is still found once they are deleted.
  std::set<std::string> surviving_columns() {
    std::set<std::string> survivors;
    for (const auto& [table, columns] : tables()) {
      for (const Column& column : columns) {
        const std::string name = table + "." + column.name;
        const bool is_text = column.type == "text" || column.type.starts_with("character");
        if (!is_text || other_texts.contains(column.name) || other_ids.contains(name)) continue;
        const std::string id = fmt::format("player{}", ++serial);
        if (name != "players.id")
          run("INSERT INTO players (id, name, created_at) VALUES ('" + id + "', '', 0)");
        add_row(table, columns, column.name, id);
        EXPECT_EQ(store->commit(std::array{Transaction{DeletePlayer{id}}}).at(0),
                  Outcome::committed);
        if (store->reader().exists(
                fmt::format("SELECT 1 FROM {} WHERE {} = $1", table, column.name), id))
          survivors.insert(name);
      }
    }
    return survivors;
  }

  testing::TemporaryFolder folder;
  std::string url = GetParam() == "Postgres" ? testing::Postgres::empty_database() : "";
  std::unique_ptr<Store> store =
      url.empty() ? open_sqlite(folder.path()) : open_postgres(url, [] { ADD_FAILURE(); });
  int serial = 0;
};

INSTANTIATE_TEST_SUITE_P(, AccountDeletion, ::testing::Values("Sqlite", "Postgres"),
                         [](const auto& test) { return test.param; });

TEST_P(AccountDeletion, ClearsEveryColumnWithAPlayersIdButThoseKeptForAReason) {
  std::set<std::string> expected;
  for (const auto& entry : kept) expected.insert(entry.first);
  if (url.empty()) expected.erase("changes.player");
  EXPECT_THAT(surviving_columns(), ::testing::ContainerEq(expected))
      << "Clear a new column with a trigger like delete_player, or list it above.";
}

TEST_P(AccountDeletion, ANewTableWithNoTriggerIsNoticed) {
  run("CREATE TABLE trophies (winner text, year bigint)");
  EXPECT_THAT(surviving_columns(), ::testing::Contains("trophies.winner"));
}

}  // namespace
}  // namespace inarow::store
