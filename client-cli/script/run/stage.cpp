#include "client-cli/script/run/stage.hpp"

#include <fmt/core.h>

#include <ostream>

#include "common/core/text.hpp"

namespace inarow::script {

void Stage::pause(Millis time) {
  until([] { return false; }, time);
}

std::string Stage::within() const {
  return fmt::format("within {:g} s", std::chrono::duration<double>(venue_.timeout).count());
}

void Stage::note_breach(Failure breach) {
  if (!breach_) breach_ = std::move(breach);
}

void Stage::transcribe(std::string_view line) const {
  if (venue_.transcript != nullptr) *venue_.transcript << printable(line) << std::endl;
}

bool Stage::until(const std::function<bool()>& done, Millis patience) {
  bool late = false;
  const auto alarm = loop_.after(patience, [&late] { late = true; });
  for (;; loop_.run_once()) {
    if (breach_) throw Failure(*breach_);
    if (done()) return true;
    if (late) return false;
  }
}

}  // namespace inarow::script
