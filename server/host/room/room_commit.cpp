#include "server/host/lobby/fair_pairing.hpp"
#include "server/host/match_router.hpp"
#include "server/host/ratings.hpp"
#include "server/host/room/room.hpp"
#include "server/log/out_of_memory.hpp"

namespace inarow::host {
namespace {

using namespace std::chrono_literals;

// Each time that rating conflicts, another match of these players has been rated.
constexpr int max_ratings_read = 16;

}  // namespace

struct Room::Write {
  match::Entry entry;
  Receipt receipt;
  Plan beside;
  Committed done;
  int ratings_read = 0;
};

void Room::commit_start(match::Entry entry, Receipt receipt, Plan beside, const Done& refused,
                        Committed done) {
  const auto* joiner = match::find_event<match::Seated>(entry);
  std::vector<std::string> players;
  for (const Seat seat : match().seats())
    players.push_back((match().seated[seat] ? *match().seated[seat] : *joiner).player.id);
  const std::string offerer = match().offer ? players.at(number_of(match().offer->terms.by)) : "";
  if (!match().is_live()) players.clear();
  const auto plan = [id = id_, players, offerer, keeps_offers = match().rules() >= 2,
                     newcomer = joiner != nullptr ? joiner->player.id : "",
                     beside = std::move(beside),
                     now = now()](store::Reader& reader) -> OrRefusal<Plan> {
    if (!offerer.empty() && !acting_player(reader.find_player(offerer))) {
      return forbid("no_rematch", "Your opponent can no longer play here.");
    }
    if (!newcomer.empty()) {
      if (const auto row = acting_player(reader.find_player(newcomer)); !row)
        return fail(row.error());
    }
    Plan whole = beside;
    for (const std::string& player : players) {
      close_live_seeks(whole, reader, player, now);
      withdraw_rematch_offers(whole, reader, player);
    }
    const bool must_stand = !offerer.empty() && !players.empty() && keeps_offers;
    if (must_stand && std::erase(whole.withdrawals, std::pair(id, offerer)) == 0) {
      return forbid("no_rematch", "Your opponent has begun another game.");
    }
    return whole;
  };
  busy_ = true;
  services_.store.read<Plan>(
      plan, home_,
      [this, self = shared_from_this(), entry = std::move(entry), receipt = std::move(receipt),
       offerer, refused, done = std::move(done)](OrRefusal<Plan> whole) mutable {
        if (whole)
          return commit(std::move(entry), std::move(receipt), std::move(*whole), std::move(done));
        refused(fail(whole.error()));
        if (whole.error().reason == "no_rematch")
          services_.router.submit(id_, {job::Forfeit{offerer}});
        busy_ = false;
        run();
      },
      payer_);
}

void Room::commit(match::Entry entry, Receipt receipt, Plan beside, Committed done) {
  const auto write = std::make_shared<Write>(
      Write{std::move(entry), std::move(receipt), std::move(beside), std::move(done)});
  busy_ = true;
  const auto begin = [&] {
    viewers_.prepare(match(), write->entry);
    // Applied first, so that the store never holds an entry that would not load, and so that what
    // follows from the result goes into the same transaction.
    match::apply(loaded_->match, write->entry);
    loaded_->receipts.add(write->receipt, write->entry);
    loaded_->deadline.reset();
    add_conduct(write->beside, id_, match(), write->entry);
    const bool ends = match::find_event<match::Ended>(write->entry) != nullptr;
    if (ends && match().counts_for_ratings()) return rate(write);
    send_to_store(write, {});
  };
  if (!log::runs_out_of_memory(begin)) return;
  home_.post([this, self = shared_from_this(), write] { finish(*write, store::Outcome::failed); });
}

void Room::rate(const std::shared_ptr<Write>& write) {
  ++write->ratings_read;
  std::erase_if(write->entry.events, [](const match::Event& event) {
    return std::holds_alternative<match::Rated>(event);
  });
  const RatedResult result{{match().seated.first->player.id, match().seated.second->player.id},
                           match().traits().pool,
                           match().result->winner,
                           write->entry.moment.now};
  services_.store.read<std::optional<Rerating>>(
      [result](store::Reader& reader) { return rerate(reader, result); }, home_,
      [this, self = shared_from_this(), write](OrRefusal<std::optional<Rerating>> read) {
        if (!read) return finish(*write, store::Outcome::failed);
        if (!read->has_value()) return send_to_store(write, {});
        write->entry.events.emplace_back((*read)->event);
        send_to_store(write, std::move((*read)->writes));
      });
}

void Room::send_to_store(const std::shared_ptr<Write>& write, store::Transaction ratings) {
  store::Transaction transaction = append(id_, *loaded_, write->entry, write->receipt);
  add_writes(transaction, write->beside);
  if (write->entry.seat) services_.budget.charge(payer_, stored_size(transaction));
  std::ranges::move(ratings, std::back_inserter(transaction));
  services_.store.write(std::move(transaction), home_,
                        [this, self = shared_from_this(), write](store::Outcome outcome) {
                          const bool again = outcome == store::Outcome::conflict &&
                                             write->ratings_read > 0 &&
                                             write->ratings_read < max_ratings_read;
                          again ? rate(write) : finish(*write, outcome);
                        });
}

void Room::finish(const Write& write, store::Outcome outcome) {
  const match::Entry& entry = write.entry;
  const bool committed = outcome == store::Outcome::committed;
  if (committed) {
    if (log::runs_out_of_memory([&] { show_committed(entry); })) loaded_.reset();
  } else {
    loaded_.reset();
    // A player whose move could not be stored must not lose on time for it.
    if (entry.seat && !downtime_) downtime_ = {match::Downtime::outage, entry.moment.now};
  }
  if (committed || outcome == store::Outcome::unknown)
    follow_up(services_, write.beside, payer_, [] {});
  write.done(committed);
  busy_ = false;
  // After a failure the match is read again, whether or not the room has stalled.
  loaded_ ? run() : load();
}

void Room::show_committed(const match::Entry& entry) {
  if (match::find_event<match::Clock>(entry) != nullptr) {
    commit_time_ = std::max(0ms, now() - entry.moment.now);
  }
  if (match::find_event<match::Played>(entry) != nullptr) {
    Millis& spent = lag_spent_[*entry.seat];
    spent = std::max(0ms, spent + allowance_of(*entry.seat) - services_.limits.lag_refill);
  }
  if (const auto* rated = match::find_event<match::Rated>(entry))
    match::apply(loaded_->match, *rated);
  viewers_.publish(match(), entry, now());
  keep_relaying();
  if (match::find_event<match::Ended>(entry) == nullptr) return;

  const auto player_at = [this](Seat seat) {
    return match().seated[seat] ? match().seated[seat]->player.id : "";
  };
  const games::Outcome& result = *match().result;
  const std::string& game = match().origin.spec.game;
  services_.meter.ended(game, result.reason);
  log::info("a match ended", {{"match", id_},
                              {"game", game},
                              {"reason", result.reason},
                              {"player_0", player_at(Seat::first)},
                              {"player_1", player_at(Seat::second)},
                              {"winner", result.winner ? player_at(*result.winner) : ""}});
}

}  // namespace inarow::host
