#include "server/net/loop.hpp"

#include <boost/asio/post.hpp>

namespace inarow::net {

Loop::Loop() : work_(context_.get_executor()), thread_([this] { context_.run(); }) {}

void Loop::post(std::function<void()> task) { boost::asio::post(context_, std::move(task)); }

void Loop::stop() {
  context_.stop();
  if (thread_.joinable()) thread_.join();
}

}  // namespace inarow::net
