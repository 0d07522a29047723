#include "tests/simulation/simulator/fair_play_checker.hpp"

#include "server/store/features/fair_play.hpp"
#include "server/store/features/scores.hpp"
#include "server/store/features/seeks.hpp"
#include "tests/simulation/simulator/model.hpp"

namespace inarow::simulation {
namespace {

using namespace std::chrono_literals;

template <class Kind>
bool has(const match::Entry& entry) {
  return match::find_event<Kind>(entry) != nullptr;
}

long plays_of(std::span<const match::Entry> log, Seat seat) {
  return std::ranges::count_if(log, [seat](const match::Entry& entry) {
    return has<match::Played>(entry) && entry.seat == seat;
  });
}

bool is_draw_offer(const match::Entry& entry) {
  const auto* offered = match::find_event<match::Offered>(entry);
  return offered != nullptr && offered->kind == match::OfferKind::draw;
}

std::string seat_pool_of(const match::Match& match) {
  const Json& options = match.origin.spec.options;
  return to_text({match.origin.rated, options.value("rule", ""), options.value("opening", "")});
}

void check_claim(const std::string& id, const match::Match& match,
                 std::span<const match::Entry> log) {
  const auto step = std::ranges::find_if(log.rbegin(), log.rend(), [&](const match::Entry& entry) {
    const bool passes_turn =
        match.traits().takes_turns && (has<match::Played>(entry) || has<match::TookBack>(entry));
    return passes_turn || has<match::Started>(entry) || entry.action.type() == "resume";
  });
  expect(match.game->turn() != log.back().seat && match.last_at - step->moment.now >= 1min,
         Promise::fair, "{} is claimed, though the rival has not had a minute to move.", id);
}

void check_draw_offer(const std::string& id, std::span<const match::Entry> log) {
  const Seat by = *log.back().seat;
  int plays = 0;
  bool declined = false;
  for (auto entry = log.rbegin() + 1; entry != log.rend() && plays < 10; ++entry) {
    plays += has<match::Played>(*entry) ? 1 : 0;
    if (has<match::OfferClosed>(*entry)) declined = entry->seat != by;
    expect(!declined || !is_draw_offer(*entry) || entry->seat != by, Promise::fair,
           "A declined draw is offered again in {}, {} plays later.", id, plays);
  }
}

}  // namespace

void FairPlayChecker::committed(const store::Transaction& transaction) {
  ++now_;
  Tick since = now_;
  std::string id;
  for (const store::Write& write : transaction) {
    if (const auto* add = write.get_if<store::AddSeek>())
      open_seeks_[add->seek.id] = {add->seek.player, now_};
    if (const auto* close = write.get_if<store::CloseSeek>()) {
      const Tick posted = open_seeks_.extract(close->seek).mapped().at;
      if (close->pairing) since = std::min(since, posted);
    }
    if (const auto* close = write.get_if<store::CloseSeeksOf>()) {
      std::erase_if(open_seeks_,
                    [&](const auto& seek) { return seek.second.player == close->player; });
    }
    if (const auto* quit = write.get_if<store::AddQuit>())
      people_[quit->player].quits.emplace_back(now_, quit->at);
  }
  for (const store::Write& write : transaction) {
    check_score(id, write);
    const auto* append = write.get_if<store::Append>();
    if (append == nullptr) continue;
    id = append->match;
    if (last_entry_.contains(id)) since = last_entry_[id];
    if (store::is_match_id(id)) {
      check_entry(id);
      if (has<match::Started>(matches_.at(id).log().back())) check_start(id, since);
    }
    last_entry_[id] = now_;
  }
}

void FairPlayChecker::check_entry(const std::string& id) {
  const match::Match& match = matches_.at(id).now();
  const auto& log = matches_.at(id).log();
  const match::Entry& entry = log.back();
  const bool both_moved = plays_of(log, Seat::first) > 0 && plays_of(log, Seat::second) > 0;
  expect(both_moved || !has<match::Rated>(entry), Promise::fair,
         "{} is rated, though a seat never moved.", id);
  if (has<match::Ended>(entry) && match.result->reason == "left") check_claim(id, match, log);
  if (is_draw_offer(entry)) check_draw_offer(id, log);
  if (has<match::Rematched>(entry) && match.is_live()) {
    const std::string& offerer = match.seated[other(*entry.seat)]->player.id;
    expect(last_entry_[id] >= people_[offerer].committed_since, Promise::fair,
           "The rematch of {} starts, though {} has begun another game since offering it.", id,
           offerer);
  }
  if (!both_moved && has<match::Ended>(entry)) count_seats(match, -1);
}

void FairPlayChecker::count_seats(const match::Match& match, int games) {
  if (!match.origin.paired) return;
  for (const Seat seat : both_seats) {
    Seats& seats = people_[match.seated[seat]->player.id].seats[seat_pool_of(match)];
    seats = {seats.balance + (seat == Seat::first ? games : -games), now_};
  }
}

void FairPlayChecker::check_start(const std::string& id, Tick since) {
  const match::Match& match = matches_.at(id).now();
  if (const auto day = match.traits().daily) {
    const bool first =
        people_[match.seated.first->player.id].first_daily.try_emplace(*day, id).second;
    expect(first != match.origin.practice, Promise::fair, "The daily {} has the wrong label.", id);
  }
  if (match.origin.paired && match.origin.previous.empty()) check_pairing(match, since);
  count_seats(match, 1);
  if (!match.is_live()) return;
  for (const auto& [seek, proposal] : open_seeks_) {
    expect(proposal.at >= since || !match.seat_of(proposal.player), Promise::fair,
           "Seek {} stays open as {} starts.", seek, id);
  }
  for (const Seat seat : both_seats) {
    Tick& committed = people_[match.seated[seat]->player.id].committed_since;
    committed = std::max(committed, since);
  }
}

void FairPlayChecker::check_pairing(const match::Match& match, Tick since) {
  PerSeat<Seats> seats;
  for (const Seat seat : both_seats) {
    const std::string& player = match.seated[seat]->player.id;
    Person& person = people_[player];
    seats[seat] = person.seats[seat_pool_of(match)];
    const auto& quits = person.quits;
    const bool waits =
        quits.size() >= 3 && quits.back().first < since &&
        match.started_at < std::min(quits.back().second + 1min, quits.front().second + 24h);
    expect(!waits, Promise::fair, "{} is paired within a minute of a third quit.", player);
  }
  if (std::max(seats.first.changed, seats.second.changed) >= since) return;
  if (seats.first.balance != seats.second.balance) env_.count("seat that was owed");
  expect(seats.first.balance <= seats.second.balance, Promise::fair,
         "{} gets a first seat that the rival is owed.", match.seated.first->player.id);
}

void FairPlayChecker::check_score(const std::string& id, const store::Write& write) {
  const auto* daily = write.get_if<store::SaveDaily>();
  if (daily == nullptr) return;
  env_.count("ranked daily");
  const auto is_hint = [](const match::Entry& entry) { return entry.action.type() == "hint"; };
  expect(std::ranges::none_of(matches_.at(id).log(), is_hint) &&
             people_[daily->attempt.player].first_daily[daily->attempt.day] == id,
         Promise::fair, "{} is ranked, though it is hinted or a second try.", id);
}

}  // namespace inarow::simulation
