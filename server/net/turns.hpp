#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <deque>
#include <functional>

namespace inarow::net {

// Slow tasks, of which a loop runs one in each of its rounds, so that what else is ready gets in
// between. As a service of the loop's context, it drops waiting tasks when that drops its handlers.
class Turns final : public boost::asio::execution_context::service {
 public:
  static inline boost::asio::execution_context::id id;

  explicit Turns(boost::asio::io_context& context) : service(context), loop_(context) {}

  // Call it on the loop's thread.
  static void queue(boost::asio::io_context& context, std::function<void()> task) {
    auto& turns = boost::asio::use_service<Turns>(context);
    turns.waiting_.push_back(std::move(task));
    if (turns.waiting_.size() == 1) turns.post_next();
  }

 private:
  void post_next() {
    boost::asio::post(loop_, [this] {
      waiting_.front()();
      waiting_.pop_front();
      if (!waiting_.empty()) post_next();
    });
  }

  void shutdown() override { waiting_.clear(); }

  boost::asio::io_context& loop_;
  std::deque<std::function<void()>> waiting_;
};

}  // namespace inarow::net
