#include "client-cli/terminal/ui/outage.hpp"

#include "client-cli/terminal/words/commands.hpp"
#include "client-cli/terminal/words/refusals.hpp"
#include "client-cli/terminal/words/screens.hpp"

namespace inarow::terminal {

Line outage_line(const client::Session& session) {
  using Kind = client::Outage::Kind;
  const auto& outage = session.outage();
  if (!outage) return {session.retrying() ? say::retrying() : "", {.foreground = Color::warning}};
  if (outage->kind == Kind::silent) return {say::connection_silent(), strong_bad};
  if (outage->kind == Kind::restarting)
    return {say::server_restarting(), {.foreground = Color::warning}};
  if (outage->kind == Kind::lost) return {say::connection_lost(), strong_bad};
  return {say::connection_failed(outage->detail), strong_bad};
}

std::string outage_cause(const client::Outage& outage, const std::string& server) {
  using Kind = client::Outage::Kind;
  const auto& [kind, detail] = outage;
  switch (kind) {
    case Kind::distrusted: return say::distrusted(server, detail);
    case Kind::stranger: return say::stranger();
    case Kind::login_refused: return detail.empty() ? say::wrong_login() : say::bad_request(detail);
    case Kind::wrong_code: return say::wrong_code();
    case Kind::invitation_needed: return translate(say::reasons, "invitation_needed");
    case Kind::address_banned: return translate(say::reasons, "address_banned");
    case Kind::refused: return say::bad_request(detail);
    case Kind::signed_out: {
      const Phrase* known = find_term(say::sign_outs, detail);
      return known != nullptr ? (*known)() : say::signed_out(detail);
    }
    default: break;
  }
  const std::string cause = detail.empty() ? say::no_answer() : detail;
  return server.empty() ? say::private_server_failed(cause) : say::unreachable(server, cause);
}

Line WaitScreen::status(Look /*look*/, Moment /*now*/) const { return {say::asking_server()}; }

}  // namespace inarow::terminal
