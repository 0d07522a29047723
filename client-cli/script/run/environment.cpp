#include "client-cli/script/run/environment.hpp"

#include <fmt/core.h>

#include <ostream>

#include "common/core/text.hpp"

namespace inarow::script {

void Environment::pause(Millis time) {
  until([] { return false; }, time);
}

std::string Environment::within() const {
  return fmt::format("within {:g} s", std::chrono::duration<double>(config_.timeout).count());
}

void Environment::note_violation(Failure violation) {
  if (!violation_) violation_ = std::move(violation);
}

void Environment::transcribe(std::string_view line) const {
  if (config_.transcript != nullptr) *config_.transcript << printable(line) << std::endl;
}

bool Environment::until(const std::function<bool()>& done, Millis timeout) {
  const auto checked = [&] {
    if (violation_) throw Failure(*violation_);
    return done();
  };
  return loop_.run_until(checked, timeout);
}

}  // namespace inarow::script
