#include "client-cli/script/run.hpp"

#include "client-cli/script/run/performance.hpp"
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

std::string Runner::obstacle_to(const Test& test) {
  if (test.needs_admin && venue_.admin_token.empty()) {
    return "It uses 'admin', and so needs --admin-token-file or INAROW_ADMIN_TOKEN.";
  }
  if (!test.needs_test_clock) return "";
  if (!has_test_clock_) {
    Stage stage(loop_, venue_);
    has_test_clock_ = !advance_clocks(stage, 0);
  }
  return *has_test_clock_ ? "" : "It uses 'advance', and so needs a server with --test-clock.";
}

void Runner::play(const Test& test, Verdict& verdict) {
  verdict.cause.message = obstacle_to(test);
  if (!verdict.cause.message.empty()) {
    verdict.kind = Verdict::Kind::skipped;
    return;
  }
  Performance performance(loop_, venue_);
  for (const Step& step : test.steps) {
    verdict.line = step.line;
    verdict.source = step.source;
    performance.perform(step);
  }
  verdict.line = test.line;
  verdict.source.clear();
  performance.conclude();
  verdict.kind = Verdict::Kind::passed;
}

}  // namespace inarow::script
