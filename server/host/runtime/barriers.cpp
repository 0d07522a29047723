#include "server/host/runtime/barriers.hpp"

#include "server/log/out_of_memory.hpp"

namespace inarow::host {

Cause Barriers::begin() {
  // A task that never ran may outlive this.
  struct Span {
    std::weak_ptr<Barriers> owner;
    std::uint64_t number = 0;
    ~Span() {
      if (const auto barriers = owner.lock()) log::runs_out_of_memory([&] { barriers->tick(); });
    }
  };

  const std::lock_guard lock(mutex_);
  if (!open_) {
    const auto span = std::make_shared<Span>();
    span->owner = weak_from_this();
    span->number = ++spans_;
    open_ = {span, &span->number};
  }
  return Cause(open_);
}

void Barriers::wait(Executor& home, std::function<void(bool)> done) {
  const Cause last = begin();  // Let go after the lock, as the end of a span takes that.
  std::unique_lock lock(mutex_);
  const auto span = std::exchange(open_, nullptr);
  closed_.push_back({span, time_.now() + longest_wait, &home, std::move(done)});
  lock.unlock();
}

void Barriers::tick() {
  const Cause::Scope none({});
  const std::lock_guard lock(mutex_);
  bool all_ended = true;
  for (Closed& closed : closed_) {
    all_ended &= closed.span.expired();
    if (!all_ended && time_.now() < closed.until) break;
    if (closed.done)
      closed.home->post(std::bind_front(std::exchange(closed.done, nullptr), all_ended));
  }
  std::erase_if(closed_, [](const Closed& one) { return !one.done && one.span.expired(); });
}

}  // namespace inarow::host
