#include "server/store/sqlite/database.hpp"

#include <gtest/gtest.h>

namespace inarow::store::sqlite {
namespace {

TEST(SqliteDatabase, AStatementKeepsNoValueOfAQueryThatHasEnded) {
  Database database(":memory:");
  const char* sql = "SELECT ?";
  const auto is_null = [](const Query& row) { return row.is_null(0); };
  const std::string value = "bound";
  EXPECT_EQ(database.query(sql, value).first(is_null), false);
  EXPECT_EQ(database.query(sql).first(is_null), true);
}

}  // namespace
}  // namespace inarow::store::sqlite
