#pragma once

#include "client-cli/script/language/script.hpp"
#include "client-cli/script/run/environment.hpp"

namespace inarow::script {

struct Verdict {
  enum class Kind { passed, failed, skipped, no_server, bad_script };

  Kind kind = Kind::passed;
  std::string title;
  int line = 0;        // Of the step at fault, or else of the test.
  std::string source;  // That step.
  Failure cause;
  std::chrono::duration<double> took{};
};

// Plays the tests of scripts against one set of servers.
class Runner {
 public:
  Runner(client::EventLoop& loop, Config config) : loop_(loop), config_(std::move(config)) {}

  [[nodiscard]] Verdict run(const Test& test);

 private:
  // Why these servers can't play it, or "".
  [[nodiscard]] std::string reason_to_skip(const Test& test);
  void play(const Test& test, Verdict& verdict);

  client::EventLoop& loop_;
  Config config_;
  std::optional<bool> has_test_clock_;
};

}  // namespace inarow::script
