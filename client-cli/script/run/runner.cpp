#include "client-cli/script/run/runner.hpp"

#include "client-cli/script/run/interpreter.hpp"
#include "common/core/text.hpp"

namespace inarow::script {

Verdict Runner::run(const Test& test) {
  Verdict verdict{Verdict::Kind::failed, test.title, test.line};
  const auto start = std::chrono::steady_clock::now();
  try {
    play(test, verdict);
  } catch (const Failure& failure) {
    verdict.cause = failure;
  } catch (const Absent& absent) {
    verdict.cause = {std::string("There is ") + absent.what()};
  } catch (const BadInput& error) {
    verdict.cause = {printable(error.what())};
  } catch (const NoServer& error) {
    verdict.kind = Verdict::Kind::no_server;
    verdict.cause = {printable(error.what())};
  }
  verdict.took = std::chrono::steady_clock::now() - start;
  return verdict;
}

std::string Runner::reason_to_skip(const Test& test) {
  if (test.needs_admin && config_.admin_token.empty()) {
    return "It uses 'admin', and so needs --admin-token-file or INAROW_ADMIN_TOKEN.";
  }
  if (!test.needs_test_clock) return "";
  if (!has_test_clock_) {
    Environment environment(loop_, config_);
    has_test_clock_ = !advance_clocks(environment, 0);
  }
  return *has_test_clock_ ? "" : "It uses 'advance', and so needs a server with --test-clock.";
}

void Runner::play(const Test& test, Verdict& verdict) {
  // The test before may have killed it.
  if (config_.own_server != nullptr) config_.own_server->start();
  verdict.cause.message = reason_to_skip(test);
  if (!verdict.cause.message.empty()) {
    verdict.kind = Verdict::Kind::skipped;
    return;
  }
  Interpreter interpreter(loop_, config_);
  for (const Step& step : test.steps) {
    verdict.line = step.line;
    verdict.source = step.source;
    interpreter.execute(step);
  }
  verdict.line = test.line;
  verdict.source.clear();
  interpreter.conclude();
  verdict.kind = Verdict::Kind::passed;
}

}  // namespace inarow::script
