// The client's only source file with Beast's streams in it, because they are slow to compile.
#include "client-cli/connection/event_loop.hpp"

#include <utility>
#include "client-cli/connection/operations/download.hpp"
#include "client-cli/connection/operations/waits.hpp"
#include "client-cli/connection/operations/web_socket.hpp"

namespace inarow::client {
namespace {

template <class Interface, class Kind>
class Owner : public Interface {
 public:
  template <class... Arguments>
  explicit Owner(operations::Reactor& reactor, Arguments&&... arguments)
      : operation_(std::make_shared<Kind>(reactor)) {
    operation_->start(std::forward<Arguments>(arguments)...);
  }
  ~Owner() override { operation_->stop(); }

 protected:
  std::shared_ptr<Kind> operation_;
};

class OwnedConnection final : public Owner<Connection, operations::WebSocket> {
 public:
  using Owner::Owner;

  void send(std::string frame) override { operation_->send(std::move(frame)); }
};

}  // namespace

struct EventLoop::Context : operations::Reactor {};

EventLoop::EventLoop() : context_(std::make_unique<Context>()) {}
EventLoop::~EventLoop() = default;

Moment EventLoop::now() const {
  return std::chrono::floor<Millis>(std::chrono::steady_clock::now());
}

std::unique_ptr<AsyncHandle> EventLoop::after(Millis delay, std::function<void()> due) {
  return std::make_unique<Owner<AsyncHandle, operations::Wait>>(*context_, delay, due);
}

std::unique_ptr<Connection> EventLoop::dial(const Address& address, ConnectionEvents events) {
  return std::make_unique<OwnedConnection>(*context_, address, std::move(events));
}

std::unique_ptr<AsyncHandle> EventLoop::get(
    const Address& address, HttpRequest request,
    std::function<void(Result<HttpReply, std::string>)> done) {
  return std::make_unique<Owner<AsyncHandle, operations::Download>>(
      *context_, address, std::move(request), std::move(done));
}

std::unique_ptr<AsyncHandle> EventLoop::when_readable(int descriptor, std::function<void()> ready) {
  return std::make_unique<Owner<AsyncHandle, operations::Readable>>(*context_, descriptor,
                                                                    std::move(ready));
}

std::unique_ptr<AsyncHandle> EventLoop::on_signals(std::initializer_list<int> signals,
                                                   std::function<void(int)> caught) {
  return std::make_unique<Owner<AsyncHandle, operations::Signals>>(*context_, signals,
                                                                   std::move(caught));
}

bool EventLoop::run_until(const std::function<bool()>& done, Millis timeout) {
  bool late = false;
  const auto timer = after(timeout, [&late] { late = true; });
  for (; !done(); run_once()) {
    if (late) return false;
  }
  return true;
}

void EventLoop::run_once() {
  auto& io = context_->io;
  io.restart();
  // A cancelled operation completes too. Waking for that would spin a caller who cancels on waking.
  const std::size_t before = context_->steps;
  while (context_->steps == before && io.run_one() > 0) {
  }
  io.poll();
}

}  // namespace inarow::client
