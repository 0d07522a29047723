// When a round starts, and who plays whom in it.

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "common/core/digest.hpp"
#include "common/tournament/pairing.hpp"
#include "server/match/entry_json.hpp"
#include "server/tournament/decide.hpp"

namespace inarow::tournament {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t most_games = 50'000;
// For players to enter or come back, where nobody else will start or end the event.
constexpr Millis grace = 5min;
constexpr Millis idle_lifetime = std::chrono::days{14};

// Berger's tables give the first move more often to the first half, so places are drawn by lot.
std::vector<Entrant> by_lot(const Tournament& t, std::span<const Entrant> present, Instant now) {
  std::vector<Entrant> order(present.begin(), present.end());
  if (t.status != Status::waiting) {
    order.resize(t.players.size());
    std::iota(order.begin(), order.end(), 0);
  }
  const auto start = millis_of(t.status == Status::waiting ? now : t.started_at);
  std::ranges::sort(order, {}, [&](Entrant entrant) {
    return sha256(fmt::format("{} {}", start, t.players[entrant].id));
  });
  return order;
}

std::optional<Round> next_round(const Tournament& t, std::span<const Entrant> present,
                                Instant now) {
  if (t.is(System::swiss)) return pair_swiss(t.history, present);
  if (t.is(System::arena)) return Round{pair_arena(t.history, present, t.active().size() == 2)};
  return pair_round_robin(by_lot(t, present, now), t.history.rounds + 1);
}

Json paired(const Tournament& t, const Round& round, std::span<const Entrant> present,
            const std::function<std::string()>& new_id) {
  const std::set<Entrant> here(present.begin(), present.end());
  Json event{{"type", "paired"}};
  if (round.bye) event["bye"] = t.players[*round.bye].id;
  for (const auto& [first, second] : round.pairings) {
    Json& game = event["games"].emplace_back();
    game["seats"] = {t.players[first].id, t.players[second].id};
    if (here.contains(first) && here.contains(second)) {
      game["match"] = new_id();
      continue;
    }
    games::Outcome result{.reason = "forfeit"};
    if (here.contains(first)) result.winner = Seat::first;
    if (here.contains(second)) result.winner = Seat::second;
    game["match"] = fmt::format("r{}-{}", t.history.rounds + 1, event["games"].size());
    game["walkover"] = true;
    game["result"] = match::write_outcome(result);
  }
  return event;
}

}  // namespace

bool is_open_arena(const Tournament& t, Instant now) {
  return t.is(System::arena) && t.status == Status::playing && now < t.ends_at() &&
         t.boards.size() < most_games;
}

std::vector<Entrant> available(const Tournament& t, Instant rested_since) {
  std::vector<Entrant> found = t.active();
  if (!t.is(System::arena)) return found;
  const auto paired_at = [&t](Entrant entrant) { return t.players[entrant].paired_at; };
  std::erase_if(found,
                [&](Entrant one) { return t.is_playing(one) || paired_at(one) > rested_since; });
  std::ranges::stable_sort(found, {}, paired_at);
  return found;
}

Events pair(const Tournament& t, std::span<const Entrant> present, Instant now,
            const std::function<std::string()>& new_id) {
  if (present.size() < 2 && !t.is(System::arena)) return {ended("too_few_players")};
  const auto round = next_round(t, present, now);
  if (!round) return {ended("no_pairing")};
  Events events;
  if (t.status == Status::waiting) events.push_back({{"type", "started"}});
  if (!round->pairings.empty()) events.push_back(paired(t, *round, present, new_id));
  return events;
}

std::optional<Due> next_due(const Tournament& t) {
  const Due expiry{t.progressed_at + idle_lifetime, "expired"};
  if (t.status == Status::finished) return std::nullopt;
  if (t.status == Status::waiting)
    return t.automatic ? Due{t.terms.starts_at.value_or(t.progressed_at + grace)} : expiry;
  if (t.automatic && t.overlaps_rounds() && t.has_rounds_left()) return Due{t.progressed_at};
  if (t.undecided > 0) return std::nullopt;
  if (t.is(System::arena) && t.boards.size() < most_games) return Due{t.ends_at(), "completed"};
  if (!t.has_rounds_left()) return Due{t.progressed_at, "completed"};
  if (t.automatic) return Due{t.progressed_at + t.terms.pause};
  return t.active().size() < 2 ? Due{t.changed_at + grace, "too_few_players"} : expiry;
}

}  // namespace inarow::tournament
