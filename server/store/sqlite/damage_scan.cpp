#include "server/store/sqlite/damage_scan.hpp"

#include <fmt/core.h>

namespace inarow::store::sqlite {
namespace {

constexpr int rows_per_step = 1000;

// For each b-tree: the first column of its key, and the SQL that reads it and no other tree.
constexpr const char* every_tree = R"sql(
  SELECT 'rowid', format('* FROM "%w" NOT INDEXED WHERE 1', name) FROM pragma_table_list
  WHERE schema = 'main' AND type = 'table' AND NOT wr
  UNION ALL
  SELECT c.name, format('%s FROM "%w" INDEXED BY "%w" WHERE (%s)',
                        iif(t.wr AND i.origin = 'pk', '*', '1'), t.name, i.name,
                        iif(i.partial, substr(sql, instr(upper(sql), 'WHERE') + 5), '1'))
  FROM pragma_table_list AS t, pragma_index_list(t.name) AS i, pragma_index_info(i.name) AS c
  LEFT JOIN sqlite_schema AS s ON s.name = i.name
  WHERE t.schema = 'main' AND c.seqno = 0 AND c.name IS NOT NULL)sql";

}  // namespace

DamageScan::DamageScan(Database& database) : db_(database) {
  db_.run_script("PRAGMA cell_size_check = ON;");
  trees_ = db_.query(every_tree).all([](const Query& row) {
    const auto select = [&row](const char* bound) {
      return fmt::format("SELECT typeof({0}), {0}, {1} AND {0} {2} ORDER BY {0}", row.text(0),
                         row.text(1), bound);
    };
    return Tree{select("IS NOT NULL"), select(">= ?")};
  });
}

bool DamageScan::advance() {
  const Tree& tree = trees_[tree_];
  const std::optional<Key> from = next_;
  const auto resume = [&](const auto& key) { return db_.query(tree.from_key, key); };
  Query row = from ? std::visit(resume, *from) : db_.query(tree.from_start);
  std::optional<Key> last = from;
  for (int rows = 0; row.step(); ++rows) {
    const std::string type = row.text(0);
    const Key key = type == "integer" ? Key(row.integer(1))
                    : type == "blob"  ? Key(row.bytes32(1))
                                      : Key(row.text(1));
    if (last > key) {
      disorder_ = true;
      throw Error("its rows are out of order");
    }
    if (rows >= rows_per_step && last != key) {
      next_ = key;
      return true;
    }
    last = key;
  }
  next_.reset();
  tree_ = (tree_ + 1) % trees_.size();
  return tree_ != 0;
}

}  // namespace inarow::store::sqlite
