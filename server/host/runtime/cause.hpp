#pragma once

#include <concepts>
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
  explicit Cause(std::shared_ptr<void> span) : span_(std::move(span)) {}

  // Of the work that this thread is doing.
  [[nodiscard]] static Cause current() { return active == nullptr ? Cause() : *active; }
  explicit operator bool() const { return span_ != nullptr; }

 private:
  static inline thread_local const Cause* active = nullptr;
  std::shared_ptr<void> span_;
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

// For work that is put off, and then done once for all who have asked. It keeps the first cause.
class Postponed {
 public:
  void add() {
    if (!first_) first_ = Cause::current();
  }
  [[nodiscard]] Cause take() {
    add();
    return std::exchange(first_, {});
  }

 private:
  Cause first_;
};

}  // namespace inarow::host
