#include "server/host/runtime/fair_queue.hpp"

#include <algorithm>

#include "server/log/log.hpp"

namespace inarow::host {

Refusal unavailable() {
  return {.code = Code::unavailable,
          .message = "The server is too busy, or can't reach its store. Try again.",
          .retry_after = std::chrono::seconds{1}};
}

FairQueue::Task FairQueue::take(Tasks& tasks, Which which, const Requester& /*by*/) {
  const auto chosen = which == Which::next ? tasks.list.begin() : std::prev(tasks.list.end());
  Task task = std::move(*chosen);
  tasks.list.erase(chosen);
  tasks.size -= task.size;
  return task;
}

// Of equals, the surplus is that of `by`, who came last.
template <class Member>
FairQueue::Task FairQueue::take(Group<Member>& group, Which which, const Requester& by) {
  auto chosen = group.members.upper_bound(group.last_served);
  if (chosen == group.members.end()) chosen = group.members.begin();
  if (which == Which::next) {
    group.last_served = chosen->first;
  } else {
    const std::string& newcomer = std::is_same_v<Member, Tasks> ? by.player : by.address;
    chosen = std::ranges::max_element(group.members, {}, [&newcomer](const auto& member) {
      return std::pair(member.second.size, member.first == newcomer);
    });
  }
  Task task = take(chosen->second, which, by);
  if (chosen->second.size == 0) group.members.erase(chosen);
  group.size -= task.size;
  return task;
}

void FairQueue::post(const Requester& by, std::function<void()> task, std::function<void()> then,
                     std::size_t size) {
  std::vector<Task> dropped;
  std::unique_lock lock(mutex_);
  Group<Tasks>& at_address = waiting_.members[by.address];
  Tasks& own = at_address.members[by.player];
  own.list.push_back({std::move(task), std::move(then), size});
  for (std::size_t* total : {&own.size, &at_address.size, &waiting_.size}) *total += size;
  while (waiting_.size > 0 && waiting_.size + running_size_ > capacity_) {
    dropped.push_back(take(waiting_, Which::surplus, by));
  }
  gauge_ += 1 - std::ssize(dropped);
  schedule();
  lock.unlock();
  for (const Task& one : dropped) one.then();
}

// With the lock held.
void FairQueue::schedule() {
  if (scheduled_ || waiting_.size == 0) return;
  executor_.post([this] { run_next(); });
  scheduled_ = true;
}

void FairQueue::run_next() {
  const Cause::Scope none({});
  std::unique_lock lock(mutex_);
  scheduled_ = waiting_.size > 0;
  if (!scheduled_) return;
  const Task task = take(waiting_, Which::next, {});
  running_size_ = task.size;
  lock.unlock();
  try {
    task.run();
  } catch (const std::exception& error) {
    log::error("a request can't be served", {{"cause", error.what()}});
  }
  --gauge_;
  lock.lock();
  running_size_ = 0;
  scheduled_ = false;
  schedule();
  lock.unlock();
  task.then();
}

}  // namespace inarow::host
