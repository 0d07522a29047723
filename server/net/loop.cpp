#include "server/net/loop.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <boost/asio/post.hpp>

#include "server/log/out_of_memory.hpp"

namespace inarow::net {

void run_loop(boost::asio::io_context& context) {
  while (log::runs_out_of_memory([&context] { context.run(); })) continue;
}

Loop::Loop()
    : work_(context_.get_executor()), thread_([this] {
        const Running running(*this);
        run_loop(context_);
      }) {}

void Loop::post(host::Caused<> task) { boost::asio::post(context_, std::move(task)); }

void Loop::give_way(int niceness) {
  // On Linux it is a thread's own. If it is refused, bots only compete as equals.
  post([niceness] {
    ::setpriority(PRIO_PROCESS, ::gettid(), ::getpriority(PRIO_PROCESS, 0) + niceness);
  });
}

void Loop::stop() {
  context_.stop();
  if (thread_.joinable()) thread_.join();
}

}  // namespace inarow::net
