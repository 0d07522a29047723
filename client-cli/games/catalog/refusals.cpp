#include "client-cli/games/catalog/refusals.hpp"

#include "client-cli/games/catalog/catalog.hpp"
#include "client-cli/terminal/words/fair_play.hpp"
#include "client-cli/terminal/words/refusals.hpp"
#include "client-cli/terminal/words/wording.hpp"

namespace inarow::terminal {
namespace {

const Phrase* find_reason(std::string_view reason) {
  for (const GameDescriptor* game : all_games()) {
    if (const Phrase* known = find_term(game->refusals, reason)) return known;
  }
  return find_term(say::reasons, reason);
}

}  // namespace

std::string refusal_text(const client::Refused& refused) {
  if (refused.reason == "cooldown") {
    const Millis wait = refused.retry_after;
    const Millis minutes = std::chrono::ceil<std::chrono::minutes>(wait);
    return say::cooldown(span_text(wait > std::chrono::minutes{1} ? minutes : wait));
  }
  const Phrase* known = refused.code == "forbidden" ? find_reason(refused.reason)
                                                    : find_term(say::codes, refused.code);
  if (known != nullptr) return (*known)();
  return (refused.code == "rate_limited" ? say::rate_limited : say::bad_request)(refused.message);
}

}  // namespace inarow::terminal
