#pragma once

#include <fmt/core.h>

#include <optional>
#include <ostream>
#include <stdexcept>
#include <vector>

#include "client-cli/connection/event_loop.hpp"
#include "common/core/text.hpp"

namespace inarow::script {

// Thrown to end a test. The texts are safe to show, and the last two may have several lines.
struct Failure {
  std::string message;
  std::string expected;
  std::string actual;
};

class NoServer : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// A server that scripts may stop.
class OwnServer {
 public:
  virtual ~OwnServer() = default;
  virtual void stop(int signal) = 0;
  // On the same port and data, unless it is running. Throws NoServer.
  virtual void start() = 0;
};

struct Config {
  std::vector<client::Address> servers;  // Clients are dealt out over them in turn.
  OwnServer* own_server = nullptr;
  std::string admin_token;
  Millis timeout{10'000};  // For any one thing that is waited for.
  std::ostream* transcript = nullptr;
  std::function<void(int line, const std::string& text)> print;
};

// What the clients of one test share: the network, and the ways to wait for it.
class Environment {
 public:
  Environment(client::EventLoop& loop, const Config& config) : loop_(loop), config_(config) {}

  [[nodiscard]] client::EventLoop& loop() const { return loop_; }
  [[nodiscard]] const Config& config() const { return config_; }

  // Runs the network until `done`, which is asked after every event. False if time runs out.
  [[nodiscard]] bool until(const std::function<bool()>& done) {
    return until(done, config_.timeout);
  }

  void pause(Millis time) {
    until([] { return false; }, time);
  }

  // "within 10 s".
  [[nodiscard]] std::string within() const {
    return fmt::format("within {:g} s", std::chrono::duration<double>(config_.timeout).count());
  }

  // Counts replies and lost connections: whatever may have effects that are still on their way.
  void note_change() { ++changes_; }
  [[nodiscard]] std::int64_t changes() const { return changes_; }

  // The server broke the protocol. The wait that is under way throws this.
  void note_violation(Failure violation) {
    if (!violation_) violation_ = std::move(violation);
  }

  void transcribe(std::string_view line) const {
    if (config_.transcript != nullptr) *config_.transcript << printable(line) << std::endl;
  }

 private:
  bool until(const std::function<bool()>& done, Millis timeout) {
    const auto checked = [&] {
      if (violation_) throw Failure(*violation_);
      return done();
    };
    return loop_.run_until(checked, timeout);
  }

  client::EventLoop& loop_;
  const Config& config_;
  std::optional<Failure> violation_;
  std::int64_t changes_ = 0;
};

}  // namespace inarow::script
