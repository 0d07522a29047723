#include "client-cli/screens/lobby/own_matches.hpp"

#include <algorithm>
#include <tuple>

#include "client-cli/games/catalog/catalog.hpp"
#include "client-cli/screens/players/profile.hpp"
#include "client-cli/terminal/pane/match_view.hpp"
#include "client-cli/terminal/words/lobby.hpp"
#include "client-cli/terminal/words/me.hpp"
#include "client-cli/terminal/words/screens.hpp"
#include "client-cli/terminal/words/wording.hpp"

namespace inarow::terminal {
namespace {

std::string state_text(const OwnMatch& match, const Field& item) {
  if (const auto result = item.find("result")) {
    const std::string& reason = (*result)["reason"].text(0, max_state_items);
    if (const Phrase* cancelled = find_term(say::cancellations, reason)) return (*cancelled)();
    return match.rival ? outcome_for(*result, item["seat"].seat()) : say::is_over();
  }
  if (!match.playing) return say::is_invitation();
  if (!match.rival) return say::is_unfinished();
  return match.your_turn ? say::is_your_turn() : say::is_their_turn();
}

OwnMatch read_own_match(const std::string& id, const Field& item, const std::string& me) {
  OwnMatch match{.id = id,
                 .playing = item["status"].json() == "playing",
                 .finished = item["status"].json() == "finished",
                 .correspondence = item["correspondence"].boolean(),
                 .created_at = Instant{item["created_at"].millis()},
                 .terms = terms_text(item)};
  if (item["rated"].boolean()) match.terms = say::titled(match.terms, say::rated());
  if (const auto rival = item.find("opponent"); rival && (*rival)["id"].json() != me) {
    match.rival = read_player(*rival);
    match.your_turn = item["your_turn"].boolean();
  }
  if (const auto deadline = item.find("deadline")) match.deadline = Instant{deadline->millis()};
  if (const auto event = item.find("tournament"))
    match.tournament = event->text(1, max_state_items);
  match.state = state_text(match, item);
  if (const auto offer = item.find("offer")) {
    const std::string& kind = (*offer)["kind"].text(0, max_state_items);
    const bool mine = (*offer)["by"].seat() == item["seat"].seat();
    if (!mine) match.rival_offer = kind;
    match.state =
        say::with_offer(match.state, mine ? say::you_offered(translate(say::offer_kinds, kind))
                                          : translate(say::rival_offers, kind));
  }
  return match;
}

}  // namespace

std::vector<std::string> OwnMatch::cells(Instant now) const {
  constexpr int widest_opponent = 12;
  return {rival ? titled(*rival, widest_opponent) : "", state,
          deadline ? left_text(*deadline, now) : "", terms};
}

std::vector<OwnMatch> read_own_matches(const client::Session& session) {
  std::vector<OwnMatch> all;
  for (const auto& entry : session.own("matches").items()) {
    all.push_back(read_own_match(entry.key(), Field(entry.value(), "match"), session.player().id));
  }
  std::ranges::stable_sort(all, {}, [](const OwnMatch& match) {
    const Instant due = match.your_turn ? match.deadline.value_or(Instant::max()) : Instant::max();
    return std::tuple(!match.your_turn, due, !match.finished, -match.created_at.time_since_epoch());
  });
  return all;
}

std::optional<std::string> unfinished_level(const client::Session& session,
                                            const std::string& level) {
  std::optional<std::string> newest;
  Millis newest_at{0};
  for (const auto& entry : session.own("matches").items()) {
    const Field item(entry.value(), "match");
    const auto played = item["options"].find("level");
    if (!played || played->json() != level || item["status"].json() != "playing" ||
        item.find("opponent") || item["options"].find("seed") ||
        item["created_at"].millis() < newest_at)
      continue;
    newest = entry.key();
    newest_at = item["created_at"].millis();
  }
  return newest;
}

std::vector<std::string> live_event_games(const client::Session& session) {
  std::vector<std::string> ids;
  for (const auto& entry : session.own("matches").items()) {
    const Field item(entry.value(), "match");
    if (item.find("tournament") && item["status"].json() == "playing" &&
        !item["correspondence"].boolean())
      ids.push_back(entry.key());
  }
  return ids;
}

std::string left_text(Instant deadline, Instant now) {
  return say::time_left(clock_text(std::max(deadline - now, Millis{0})));
}

}  // namespace inarow::terminal
