#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <memory>
#include <utility>

namespace inarow::host {

// What a piece of work is being done for: one span of Barriers, which ends with its last copy. Work
// passes its cause to all that it sets off. So whatever queues work keeps a cause with each item,
// and takes its own turns with none.
class Cause {
 public:
  class Scope;

  Cause() = default;
  // It points to the span's number.
  explicit Cause(std::shared_ptr<const std::uint64_t> span) : span_(std::move(span)) {}

  // Of the work that this thread is doing.
  [[nodiscard]] static Cause current() { return active == nullptr ? Cause() : *active; }
  // Any cause is older than none.
  [[nodiscard]] bool is_older_than(const Cause& other) const {
    return span_ && (!other.span_ || *span_ < *other.span_);
  }

 private:
  static inline thread_local const Cause* active = nullptr;
  std::shared_ptr<const std::uint64_t> span_;
};

// Makes a cause, or none, the current one.
class Cause::Scope {
 public:
  explicit Scope(Cause cause) : cause_(std::move(cause)), before_(std::exchange(active, &cause_)) {}
  Scope(const Scope&) = delete;
  Scope& operator=(const Scope&) = delete;
  ~Scope() { active = before_; }

 private:
  Cause cause_;
  const Cause* before_;
};

// A function that runs with the cause under which it was made.
template <class... Arguments>
class Caused {
 public:
  Caused() = default;
  template <class Function>
  requires(!std::same_as<Function, Caused> && std::invocable<Function&, Arguments...>)
      Caused(Function run)
      : run_(std::move(run)), cause_(Cause::current()) {}

  void operator()(Arguments... arguments) const {
    const Cause::Scope scope(cause_);
    run_(std::forward<Arguments>(arguments)...);
  }

 private:
  std::function<void(Arguments...)> run_;
  Cause cause_;
};

// For work that is put off, and then done once for all who have asked. It keeps the oldest cause.
class Postponed {
 public:
  void add() {
    if (Cause now = Cause::current(); now.is_older_than(oldest_)) oldest_ = std::move(now);
  }
  [[nodiscard]] Cause take() {
    add();
    return std::exchange(oldest_, {});
  }

 private:
  Cause oldest_;
};

}  // namespace inarow::host
