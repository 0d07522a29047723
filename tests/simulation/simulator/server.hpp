#pragma once

#include <array>
#include <deque>

#include "server/host/host.hpp"
#include "tests/simulation/simulator/environment.hpp"

namespace inarow::simulation {

// Whatever the scheduler can give a turn to: a thread, a connection or a client.
class Actor {
 public:
  virtual ~Actor() = default;
  [[nodiscard]] virtual bool is_ready() const = 0;
  virtual void step() = 0;

  int speed = 4;  // Its share of the turns.
  long stalled_until = 0;
};

class Thread final : public host::Executor, public Actor {
 public:
  void post(std::function<void()> task) override { tasks_.push_back(std::move(task)); }
  [[nodiscard]] bool is_ready() const override { return !tasks_.empty(); }
  void step() override;
  void discard_tasks() { tasks_.clear(); }

 private:
  std::deque<std::function<void()>> tasks_;
};

inline constexpr std::string_view admin_token = "the admin's token";

// One life of the server process. To destroy it is to kill -9 it.
class Server {
 public:
  Server(Environment& env, store::Store& store, const host::Limits& limits);
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server();

  [[nodiscard]] host::Host& host() { return *host_; }
  [[nodiscard]] bool is_listening() const { return recovered_; }
  [[nodiscard]] std::span<Thread> threads() { return threads_; }
  [[nodiscard]] std::span<Thread> network_threads() { return threads().subspan(4); }
  [[nodiscard]] Thread& writer() { return threads_[0]; }

 private:
  std::array<Thread, 7> threads_;
  std::unique_ptr<host::Host> host_;
  bool recovered_ = false;
};

}  // namespace inarow::simulation
