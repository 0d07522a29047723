#pragma once

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <thread>

#include "server/host/runtime/executor.hpp"

namespace inarow::net {

// Until it is stopped. A handler that runs out of memory is dropped, and the others go on.
void run_loop(boost::asio::io_context& context);

// An io_context and the one thread that runs it, so that nothing on it needs a strand or a lock.
class Loop final : public host::Executor {
 public:
  Loop();
  ~Loop() override { stop(); }

  [[nodiscard]] boost::asio::io_context& context() { return context_; }
  void post(host::Caused<> task) override;
  void rest(std::chrono::microseconds time) override { std::this_thread::sleep_for(time); }
  void yield() override { std::this_thread::yield(); }
  // Lets every other thread have a core first, but is not starved by them.
  void give_way(int niceness = 12);
  // Ends the thread. Tasks that are still waiting never run.
  void stop();

 private:
  boost::asio::io_context context_{1};
  boost::asio::executor_work_guard<boost::asio::io_context::executor_type> work_;
  std::thread thread_;
};

}  // namespace inarow::net
