#pragma once

#include "server/host/session.hpp"
#include "tests/simulation/simulator/checker.hpp"
#include "tests/simulation/simulator/server.hpp"

namespace inarow::simulation {

// A socket, which drives its session as server/net does: one write at a time, and the next read
// when the reply has been written. A connection that its client has left may still hand over a
// request.
class Connection final : public Actor {
 public:
  using Receiver = std::function<void(const Json&)>;

  Connection(Environment& env, Server& server, Checker& checker, std::string name,
             Receiver receiver);

  void send(std::string text) { requests_.push_back(std::move(text)); }
  // The client is gone. The server notices at one of this connection's later turns.
  void abandon() { receiver_ = nullptr; }
  // The server is gone.
  void cut();
  // By the server.
  void close();
  void ping();
  [[nodiscard]] int server_number() const { return server_number_; }
  [[nodiscard]] bool is_open() const { return session_ != nullptr; }

  [[nodiscard]] bool is_ready() const override;
  void step() override;

 private:
  [[nodiscard]] bool can_read() const { return !serving_ && !requests_.empty(); }
  void write();
  void finish_write();
  void apply_bug(Json& message);

  Environment& env_;
  const Server& server_;  // Only while it is open.
  Thread& home_;          // The same.
  int server_number_;
  Checker& checker_;
  std::string name_;
  Receiver receiver_;
  std::shared_ptr<host::Session> session_;
  Viewer viewer_;

  std::deque<std::string> requests_;
  bool serving_ = false;
  std::optional<Json> writing_;
};

}  // namespace inarow::simulation
