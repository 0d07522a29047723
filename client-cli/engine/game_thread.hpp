#pragma once

#include <atomic>
#include <thread>

#include "client-cli/engine/player.hpp"

namespace inarow::engine {

// One game of an engine, with a thread, a connection and a process of its own. A Player blocks, and
// one engine's slow start or end must not run another game's clock.
class GameThread {
 public:
  struct Job {
    client::Address address;
    std::string token;
    Setup setup;
    Json options;
    std::string match;      // Empty for a challenge.
    std::string challenge;  // Accepted once the engine has started on these options.
  };

  struct Report {
    std::string result;  // Who played and how it ended. Empty if the game goes on.
    std::optional<Fault> fault;
    std::string error;
  };

  enum class Order : std::uint8_t { play, leave, give_up };

  explicit GameThread(Job job);
  // Leaves the game, unless it was ordered to give up, and waits for the engine to end.
  ~GameThread();

  // Only the first order counts.
  void stop(Order order);

  [[nodiscard]] bool stopping() const { return order_ != Order::play; }
  [[nodiscard]] const std::string& challenge() const { return job_.challenge; }
  // Empty until the challenge is accepted.
  [[nodiscard]] std::string match() const { return seated_ ? job_.match : ""; }
  // Null until the thread has ended.
  [[nodiscard]] const Report* report() const { return done_ ? &report_ : nullptr; }

 private:
  void run();
  void play(client::EventLoop& loop, MatchClient& match_client);

  Job job_;
  Report report_;
  client::Pipe wake_ = client::make_pipe();
  std::atomic<Order> order_ = Order::play;
  std::atomic<bool> seated_;
  std::atomic<bool> done_ = false;
  std::thread thread_;
};

}  // namespace inarow::engine
