// No `kill -9` shows a missing sync, as the kernel outlives the process. So these count them.
#include <gtest/gtest.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <atomic>

#include "server/store/features/heartbeat.hpp"
#include "server/store/sqlite/sqlite_store.hpp"
#include "tests/support/temporary_folder.hpp"

namespace {

std::atomic<int> syncs_made{0};

int count_sync(long call, int descriptor) {
  ++syncs_made;
  return static_cast<int>(::syscall(call, descriptor));
}

}  // namespace

// In this program, SQLite finds these before the C library's.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" int fsync(int descriptor) { return count_sync(SYS_fsync, descriptor); }
extern "C" int fdatasync(int descriptor) { return count_sync(SYS_fdatasync, descriptor); }
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

namespace inarow::store {
namespace {

TEST(Syncs, EachBatchIsSyncedBeforeItCounts) {
  const testing::TemporaryFolder folder;
  const auto store = open_sqlite(folder.path());
  for (int round = 1; round <= 10; ++round) {
    const std::vector<Transaction> batch(round, {Heartbeat{Instant{Millis{round}}}});
    const int before = syncs_made;
    ASSERT_EQ(store->commit(batch), std::vector(round, Outcome::committed));
    EXPECT_GT(syncs_made, before);
  }
}

}  // namespace
}  // namespace inarow::store
