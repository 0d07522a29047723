#include "server/host/matches/fair_pairing.hpp"

#include <fmt/core.h>

#include "server/host/matches/commands.hpp"
#include "server/host/matches/cooldown.hpp"
#include "server/host/matches/seek_terms.hpp"
#include "server/host/runtime/entropy.hpp"
#include "server/match/conduct.hpp"
#include "server/store/features/relations.hpp"

namespace inarow::host {
namespace {

// Apart, or the second seat could be served where it costs nothing, and the first taken where it
// wins.
std::string seat_pool(const games::Traits& traits, bool rated) {
  return fmt::format("{} {} {}", traits.pool, rated ? "rated" : "casual",
                     traits.balanced ? "balanced" : "free");
}

int sign_of(Seat seat) { return seat == Seat::first ? 1 : -1; }

}  // namespace

void count_seats(Plan& plan, std::span<const match::Seated> seated, const games::Traits& traits,
                 bool rated) {
  for (const match::Seated& one : seated) {
    plan.writes.emplace_back(
        store::CountSeat{one.player.id, seat_pool(traits, rated), {sign_of(one.seat)}});
  }
}

Seat owed_seat(const Candidate& one, const Candidate& rival, const games::Traits& traits,
               bool rated) {
  const auto balance_of = [pool = seat_pool(traits, rated)](const Candidate& candidate) {
    for (const auto& [name, balance] : candidate.balances) {
      if (name == pool) return balance;
    }
    return store::SeatBalance{};
  };
  const auto order = balance_of(one) <=> balance_of(rival);
  if (std::is_eq(order)) return random_seat();
  return std::is_lt(order) ? Seat::first : Seat::second;
}

Candidate read_candidate(store::Reader& reader, const std::string& player, Instant now) {
  Candidate one;
  std::vector<Instant> quits;
  std::tie(one.seeks, one.blocked, one.rematch_offers, one.balances, quits) =
      look_up(reader, player, store::open_seeks_of, store::blocked_by, store::rematch_offers_of,
              store::seat_balances_of, store::quits_of);
  std::erase_if(quits, [now](Instant at) { return at < now - quit_memory; });
  const Millis wait = cooldown_ends(quits) - now;
  if (wait <= Millis{0}) return one;
  one.cooldown = Refusal{
      Code::forbidden,
      fmt::format("You have aborted or left too many games. You can be paired again in {} min.",
                  std::chrono::ceil<std::chrono::minutes>(wait).count()),
      "cooldown", wait};
  return one;
}

void record_quits(Plan& plan, const std::string& id, const match::Match& match,
                  const match::Entry& entry) {
  if (!match.origin.paired) return;
  const std::string pool = seat_pool(match.traits(), match.origin.rated);
  const PerSeat<bool> quit = match::quitters(match, entry);
  const Instant now = entry.moment.now;
  for (const Seat seat : both_seats) {
    const std::string& player = match.seated[seat]->player.id;
    if (!match.is_under_way()) {
      const bool dodged = quit[seat] || (entry.seat == seat && !quit[other(seat)]);
      plan.writes.emplace_back(
          store::CountSeat{player, pool, {-sign_of(seat), dodged ? -sign_of(seat) : 0}});
    }
    if (!quit[seat]) continue;
    plan.writes.emplace_back(store::AddQuit{player, id, now, now - quit_memory});
    // Or a seek posted just before would get round the wait.
    plan.writes.emplace_back(store::CloseSeeksOf{player, now, "cooldown"});
    plan.changed.push_back(player);
  }
}

void close_live_seeks(Plan& plan, const std::string& player, std::span<const store::SeekRow> open,
                      Instant now) {
  const std::size_t before = plan.writes.size();
  for (const store::SeekRow& seek : open) {
    if (!read_terms(seek.terms).correspondence)
      plan.writes.emplace_back(store::CloseSeek{seek.id, now, {}, "playing"});
  }
  if (plan.writes.size() > before) plan.changed.push_back(player);
}

// The row decides whether an offer can be accepted. Its match is only told.
void withdraw_rematch_offers(Plan& plan, const std::string& player,
                             std::span<const std::string> matches) {
  for (const std::string& match : matches) {
    plan.writes.emplace_back(store::RemoveRematchOffer{match, true});
    plan.jobs.emplace_back(match, match_command(job::Forfeit{player}));
  }
}

}  // namespace inarow::host
