#pragma once

#include <fcntl.h>

#include <boost/asio/posix/stream_descriptor.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>

#include "client-cli/connection/operations/operation.hpp"
#include "common/core/time.hpp"

namespace inarow::client::operations {

class Wait final : public Operation {
 public:
  explicit Wait(Reactor& reactor) : Operation(reactor), timer_(reactor.io) {}

  void start(Millis delay, const std::function<void()>& due) {
    timer_.expires_after(delay);
    timer_.async_wait(then([due](Error) { due(); }));
  }

 private:
  void cancel() override { timer_.cancel(); }

  asio::steady_timer timer_;
};

class Readable final : public Operation {
 public:
  explicit Readable(Reactor& reactor) : Operation(reactor), watched_(reactor.io) {}

  void start(int descriptor, std::function<void()> ready) {
    // Asio makes the descriptor non-blocking, and a terminal shares that flag with its output.
    const int flags = fcntl(descriptor, F_GETFL);
    watched_.assign(descriptor);
    watched_.async_wait(asio::posix::descriptor_base::wait_read,
                        then([ready = std::move(ready)](Error) { ready(); }));
    fcntl(descriptor, F_SETFL, flags);
  }

 private:
  void cancel() override { watched_.release(); }

  asio::posix::stream_descriptor watched_;
};

class Signals final : public Operation {
 public:
  explicit Signals(Reactor& reactor) : Operation(reactor), signals_(reactor.io) {}

  void start(std::initializer_list<int> signals, std::function<void(int)> caught) {
    for (const int signal : signals) signals_.add(signal);
    caught_ = std::move(caught);
    wait();
  }

 private:
  void wait() {
    signals_.async_wait(then<int>([this](Error, int signal) {
      wait();
      caught_(signal);
    }));
  }

  void cancel() override {
    signals_.cancel();
    signals_.clear();
  }

  asio::signal_set signals_;
  std::function<void(int)> caught_;
};

}  // namespace inarow::client::operations
