#include "tests/simulation/simulator/simulation.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <csignal>

#include "tests/simulation/simulator/simulator.hpp"

namespace inarow::simulation {
namespace {

std::string how_to_replay(std::uint64_t seed) {
  return fmt::format("To replay it: build/release/tests/inarow-simulate --trace {}\n", seed);
}

// A failed assertion in the host ends the process, and its seed must not die with it.
class CrashReporter {
 public:
  explicit CrashReporter(std::uint64_t seed) {
    text = fmt::format("Seed {} crashed. {}", seed, how_to_replay(seed));
    on_abort_ = std::signal(SIGABRT, say);
    on_fault_ = std::signal(SIGSEGV, say);
  }
  CrashReporter(const CrashReporter&) = delete;
  CrashReporter& operator=(const CrashReporter&) = delete;
  ~CrashReporter() {
    std::signal(SIGABRT, on_abort_);
    std::signal(SIGSEGV, on_fault_);
  }

 private:
  static void say(int signal) {
    [[maybe_unused]] const auto written = write(STDERR_FILENO, text.data(), text.size());
    std::signal(signal, SIG_DFL);
    std::raise(signal);
  }

  static inline std::string text;
  void (*on_abort_)(int);
  void (*on_fault_)(int);
};

}  // namespace

Report run(std::uint64_t seed, Bug bug, std::ostream* trace) {
  const CrashReporter crash_reporter(seed);
  Environment env(seed, bug, trace);
  std::optional<Violation> violation;
  try {
    Simulator simulator(env);
    simulator.run_with_faults();
    simulator.audit();
  } catch (const Violation& found) {
    violation = found;
  } catch (const std::exception& error) {
    violation = {Promise::progress, fmt::format("An exception escaped: {}", error.what())};
  }
  return {std::move(violation), env.trace_hash(), env.counts()};
}

std::string describe(std::uint64_t seed, const Violation& violation) {
  return fmt::format("Seed {} breaks the promise '{}': {}\n{}", seed,
                     promise_names.of(violation.promise), violation.what, how_to_replay(seed));
}

}  // namespace inarow::simulation
