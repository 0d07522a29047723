#include "client-cli/terminal/screens/outage.hpp"

#include "client-cli/terminal/words/screens.hpp"
#include "client-cli/terminal/words/wording.hpp"

namespace inarow::terminal {

Line outage_line(const client::Session& session) {
  using Kind = client::Outage::Kind;
  constexpr Style alarm{.ink = Color::bad, .bold = true};
  const auto& outage = session.outage();
  if (!outage) return {session.retrying() ? say::retrying() : "", {.ink = Color::warning}};
  if (outage->kind == Kind::silent) return {say::connection_silent(), alarm};
  if (outage->kind == Kind::lost) return {say::connection_lost(), alarm};
  return {say::connection_failed(outage->detail), alarm};
}

std::string refusal_text(const client::Refused& refused) {
  return refusal_text(refused.code, refused.reason, refused.message);
}

Line WaitScreen::status(Look /*look*/, Moment /*now*/) const { return {say::asking_server()}; }

}  // namespace inarow::terminal
