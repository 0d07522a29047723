#include "client-cli/screens/lobby/tournament_summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>

#include "client-cli/games/catalog/catalog.hpp"
#include "client-cli/games/catalog/refusals.hpp"
#include "client-cli/terminal/canvas/text.hpp"
#include "client-cli/terminal/words/lobby.hpp"
#include "client-cli/terminal/words/tournament.hpp"
#include "client-cli/terminal/words/wording.hpp"

namespace inarow::terminal {
namespace {

int count_in(const Field& holder, std::string_view name) {
  const auto count = holder.find(name);
  return count ? count->integer(0, INT_MAX - 1) : 0;
}

std::string system_text(const Field& event) {
  const std::string& system = event["system"].text(0, max_state_items);
  const int rounds = count_in(event, "rounds");
  if (system == "swiss") return rounds > 0 ? say::event::swiss_of(rounds) : say::event::swiss();
  if (system == "arena") return say::event::arena(count_in(event, "minutes"));
  if (system != "round_robin") return system;
  return count_in(event, "cycles") == 2 ? say::event::double_round_robin()
                                        : say::event::round_robin();
}

std::string countdown(const Field& due, Instant now) {
  const Millis left =
      std::chrono::ceil<std::chrono::seconds>(std::max(Instant{due.millis()} - now, Millis{0}));
  return left < std::chrono::hours{1} ? waited_text(left) : clock_text(left);
}

LobbyEntry event_entry(const std::string& id, const Field& event, bool is_own, Instant now) {
  constexpr int widest_event = 20;
  const auto start = event.find("starts_at");
  const auto status = event.find("status");
  const bool is_over = !status && event["finished"].boolean();
  const bool is_due = start && Instant{start->millis()} > now && !is_over &&
                      (!status || status->json() == "waiting");
  std::string stage = status ? status->text(0, max_state_items) : is_over ? "finished" : "";
  stage = is_due ? say::event::starts_in(countdown(*start, now))
                 : translate(say::event::statuses, stage);
  return {.id = id,
          .kind = LobbyEntry::Kind::tournament,
          .cells = {fit(event["name"].text(0, max_state_items), widest_event),
                    is_own ? say::yours() : "", stage,
                    status ? say::event::entrants(count_in(event, "entrants")) : "",
                    system_text(event), terms_text(event), stakes_text(event)},
          .ticking = is_due,
          .at = is_over ? Field::max_exact
                : start ? start->millis().count()
                        : 0};
}

}  // namespace

std::string event_terms(const Field& state) {
  constexpr int widest_organiser = 16;
  std::vector<std::string> parts{system_text(state), terms_text(state), stakes_text(state)};
  if (state["locked"].boolean()) parts.push_back(say::event::locked());
  if (const Millis delay = state["delay_ms"].millis(); delay > Millis{0})
    parts.push_back(say::event::delayed_by(span_text(delay)));
  if (const auto organiser = state.find("organiser"))
    parts.push_back(
        say::event::organised_by(short_name(read_player(*organiser), widest_organiser)));
  return fmt::format("{}", fmt::join(parts, say::list_comma.text()));
}

std::string event_stage(const Field& state, Instant now) {
  namespace words = say::event;
  if (const auto reason = state.find("reason"))
    return words::over(translate(words::endings, reason->text(0, max_state_items)));
  const auto next = state.find("next_round_at");
  if (state["status"].json() == "waiting")
    return next ? words::counts_to_start(countdown(*next, now)) : words::awaits_start();
  const int in_play = count_in(state, "in_play");
  if (const auto end = state.find("ends_at")) {
    return Instant{end->millis()} > now ? words::counts_to_end(countdown(*end, now), in_play)
                                        : words::last_games(in_play);
  }
  const int round = count_in(state, "round");
  const int rounds = count_in(state, "rounds");
  if (in_play > 0) return words::round_in_play(round, rounds, in_play);
  return next ? words::counts_to_round(round + 1, rounds, countdown(*next, now))
              : words::awaits_round(round, rounds);
}

std::vector<LobbyEntry> event_entries(const client::Session& session, Finished finished) {
  const Json& own = session.own("tournaments");
  Json all = own;
  if (const client::Topic* lobby = session.topic("lobby")) {
    const auto listed = Field(lobby->replica.state()).find("tournaments");
    if (listed && listed->json().is_object()) all.update(listed->json(), true);
  }
  std::vector<LobbyEntry> entries;
  for (const auto& entry : all.items()) {
    const Field event(entry.value(), "tournament");
    const auto over = event.find("finished");
    if (finished == Finished::dropped && over && over->boolean()) continue;
    entries.push_back(
        event_entry(entry.key(), event, own.contains(entry.key()), session.server_time()));
  }
  std::ranges::stable_sort(entries, {}, &LobbyEntry::at);
  return entries;
}

std::string event_refusal(const client::Refused& refused) {
  const Phrase* known =
      find_term(say::event::refusals, refused.code == "forbidden" ? refused.reason : refused.code);
  return known != nullptr ? (*known)() : refusal_text(refused);
}

}  // namespace inarow::terminal
