#pragma once

#include <boost/asio/io_context.hpp>
#include <functional>
#include <memory>
#include <utility>

namespace inarow::client::operations {

namespace asio = boost::asio;
using Error = boost::system::error_code;

struct Reactor {
  asio::io_context io{1};
  std::size_t steps = 0;  // Handlers that have run for an operation that was still wanted.
};

// What Asio's handlers keep alive after its handle is gone.
class Operation : public std::enable_shared_from_this<Operation> {
 public:
  explicit Operation(Reactor& reactor) : reactor_(reactor) {}
  virtual ~Operation() = default;

  void stop() {
    if (!std::exchange(stopped_, true)) cancel();
  }

 protected:
  // A handler that does nothing once the operation has been stopped.
  template <class... Results, class Step>
  std::function<void(Error, Results...)> then(Step step) {
    return [self = shared_from_this(), step](Error error, Results... results) {
      if (self->stopped_) return;
      ++self->reactor_.steps;
      step(error, results...);
    };
  }

  [[nodiscard]] bool stopped() const { return stopped_; }

 private:
  virtual void cancel() = 0;

  Reactor& reactor_;
  bool stopped_ = false;
};

}  // namespace inarow::client::operations
