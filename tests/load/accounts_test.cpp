#include "client-cli/load/accounts.hpp"

#include <gtest/gtest.h>

#include <set>

namespace inarow::load {
namespace {

TEST(Accounts, NobodyPlaysThemselves) {
  for (std::size_t accounts = 2; accounts < 12; ++accounts) {
    for (std::size_t worker = 0; worker < 200; ++worker) {
      const auto [first, second] = accounts_of(worker, accounts);
      EXPECT_NE(first, second);
      EXPECT_LT(std::max(first, second), accounts);
    }
  }
}

TEST(Accounts, WithTwoForEachTableNoneSitsTwice) {
  std::set<std::size_t> seated;
  for (std::size_t worker = 0; worker < 10; ++worker) {
    for (const std::size_t account : accounts_of(worker, 20)) seated.insert(account);
  }
  EXPECT_EQ(seated.size(), 20);
}

TEST(Accounts, WithFewerEachMeetsSeveralRivals) {
  std::array<std::set<std::size_t>, 5> rivals;
  for (std::size_t worker = 0; worker < 10; ++worker) {
    const auto [first, second] = accounts_of(worker, rivals.size());
    rivals.at(first).insert(second);
    rivals.at(second).insert(first);
  }
  for (const auto& met : rivals) EXPECT_GE(met.size(), 2);
}

}  // namespace
}  // namespace inarow::load
