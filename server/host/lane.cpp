#include "server/host/lane.hpp"

#include "server/log/log.hpp"

namespace inarow::host {

Refusal unavailable() {
  return {.code = Code::unavailable,
          .message = "The server is too busy, or can't reach its store. Try again.",
          .retry_after = std::chrono::seconds{1}};
}

void Lane::post(std::function<void()> task, std::function<void()> then) {
  if (waiting_++ >= capacity_) {
    --waiting_;
    return then();
  }
  executor_.post([this, task = std::move(task), then = std::move(then)] {
    try {
      task();
    } catch (const std::exception& error) {
      log::error("a request can't be served", {{"cause", error.what()}});
    }
    --waiting_;
    then();
  });
}

}  // namespace inarow::host
