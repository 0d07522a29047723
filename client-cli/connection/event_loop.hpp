#pragma once

#include <initializer_list>

#include <functional>
#include <string>
#include <string_view>
#include "client-cli/connection/network.hpp"

namespace inarow::client {

struct HttpRequest {
  std::string path;   // Below the address's prefix.
  std::string token;  // May be empty.
  // If set, it takes a 200's body piece by piece, and neither size nor total time is limited.
  std::function<void(std::string_view piece)> sink;
};

struct HttpReply {
  unsigned status = 0;
  std::string body;
};

// The real network, on one thread. Any number of sessions may share it. It must outlive its
// handles.
class EventLoop final : public Network {
 public:
  EventLoop();
  ~EventLoop() override;

  [[nodiscard]] Moment now() const override;
  [[nodiscard]] std::unique_ptr<AsyncHandle> after(Millis delay,
                                                   std::function<void()> due) override;
  [[nodiscard]] std::unique_ptr<Connection> dial(const Address& address,
                                                 ConnectionEvents events) override;

  // A GET. The error is the cause in the system's words.
  [[nodiscard]] std::unique_ptr<AsyncHandle> get(
      const Address& address, HttpRequest request,
      std::function<void(Result<HttpReply, std::string>)> done);

  // Calls back once. The descriptor stays the caller's.
  [[nodiscard]] std::unique_ptr<AsyncHandle> when_readable(int descriptor,
                                                           std::function<void()> ready);

  // Calls back for each signal.
  [[nodiscard]] std::unique_ptr<AsyncHandle> on_signals(std::initializer_list<int> signals,
                                                        std::function<void(int)> caught);

  // Sleeps until something happens, then runs every callback that is due.
  void run_once();
  // Runs until `done`, which is asked after every event. False if the time runs out first.
  bool run_until(const std::function<bool()>& done, Millis timeout);

 private:
  struct Context;
  std::unique_ptr<Context> context_;
};

}  // namespace inarow::client
