#include "server/net/write_queue.hpp"

#include <gtest/gtest.h>

namespace inarow::net {
namespace {

struct HeldTasks final : host::Executor {
  void post(host::Caused<> task) override { tasks.push_back(std::move(task)); }
  std::vector<host::Caused<>> tasks;
};

struct CountingWriter final : WriteQueue::Writer {
  void write_due() override {
    ++writes;
    if (out_of_memory) throw std::bad_alloc();
  }
  int writes = 0;
  bool out_of_memory = false;
};

TEST(WriteQueue, OneTaskWritesAllAndAWriterOutOfMemoryStopsNoOther) {
  HeldTasks thread;
  WriteQueue queue(thread);
  const auto failing = std::make_shared<CountingWriter>();
  const auto sound = std::make_shared<CountingWriter>();
  failing->out_of_memory = true;
  for (int round = 1; round <= 3; ++round) {
    queue.add(failing);
    queue.add(sound);
    ASSERT_EQ(thread.tasks.size(), 1U);
    std::exchange(thread.tasks, {}).front()();
    EXPECT_EQ(sound->writes, round);
  }
}

}  // namespace
}  // namespace inarow::net
