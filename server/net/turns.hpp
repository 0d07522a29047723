#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/steady_timer.hpp>
#include <deque>
#include <functional>
#include <unordered_map>

#include "server/log/out_of_memory.hpp"

namespace inarow::net {

// Slow tasks, which get at most half of a loop's time: after each, the others wait for as long as
// it took. Their owners take turns. As a service of the loop's context, it drops waiting tasks when
// that drops its handlers.
class Turns final : public boost::asio::execution_context::service {
 public:
  using Owner = std::size_t;

  static inline boost::asio::execution_context::id id;

  explicit Turns(boost::asio::io_context& context) : service(context), rest_(context) {}

  // Call it on the loop's thread.
  static void queue(boost::asio::io_context& context, Owner owner, std::function<void()> task) {
    auto& turns = boost::asio::use_service<Turns>(context);
    auto& tasks = turns.waiting_[owner];
    tasks.push_back(std::move(task));
    if (tasks.size() > 1) return;
    turns.owners_.push_back(owner);
    if (turns.owners_.size() == 1) turns.await_next();
  }

 private:
  using Clock = std::chrono::steady_clock;

  void await_next() {
    rest_.async_wait([this](boost::system::error_code) {
      const Owner owner = owners_.front();
      auto& tasks = waiting_.at(owner);
      const Clock::time_point began = Clock::now();
      log::runs_out_of_memory(tasks.front());
      rest_.expires_after(Clock::now() - began);
      tasks.pop_front();
      owners_.pop_front();
      if (tasks.empty()) {
        waiting_.erase(owner);
      } else {
        owners_.push_back(owner);
      }
      if (!owners_.empty()) await_next();
    });
  }

  void shutdown() override { waiting_.clear(); }

  boost::asio::steady_timer rest_;
  std::deque<Owner> owners_;
  std::unordered_map<Owner, std::deque<std::function<void()>>> waiting_;
};

}  // namespace inarow::net
