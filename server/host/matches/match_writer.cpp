#include "server/host/matches/match_writer.hpp"

#include "server/host/matches/commands.hpp"
#include "server/host/matches/fair_pairing.hpp"
#include "server/host/matches/match_log.hpp"
#include "server/host/players/ratings.hpp"
#include "server/match/entry_json.hpp"
#include "server/store/features/unseen.hpp"

namespace inarow::host {
namespace {

// Each time that rating conflicts, another match of these players has been rated.
constexpr int max_ratings_read = 16;

bool ends(const match::Entry& entry) { return match::find_event<match::Ended>(entry) != nullptr; }

std::optional<store::Note> note_of_end(const std::string& id, const match::Match& match) {
  if (match.origin.parent.empty()) return std::nullopt;
  return store::Note{match.origin.parent, id, to_text(match::write_outcome(*match.result))};
}

void log_end(const std::string& id, const match::Match& match) {
  const auto player_at = [&match](std::optional<Seat> seat) {
    return seat && match.seated[*seat] ? match.seated[*seat]->player.id : "";
  };
  log::info("a match ended", {{"match", id},
                              {"game", match.origin.spec.game},
                              {"reason", match.result->reason},
                              {"player_0", player_at(Seat::first)},
                              {"player_1", player_at(Seat::second)},
                              {"winner", player_at(match.result->winner)}});
}

}  // namespace

void MatchWriter::commit_start(Commit commit) {
  const auto* joiner = match::find_event<match::Seated>(commit.entry);
  std::vector<std::string> players;
  for (const Seat seat : match_.seats()) {
    players.push_back((match_.seated[seat] ? *match_.seated[seat] : *joiner).player.id);
  }
  const std::string offerer = match_.offer ? players.at(number_of(match_.offer->terms.by)) : "";
  if (!match_.is_live()) players.clear();
  const auto plan = [id = runner_.id(), players, offerer, keeps_offers = match_.rules() >= 2,
                     newcomer = joiner != nullptr ? joiner->player.id : "",
                     effects = commit.effects,
                     now = services_.time.now()](store::Reader& reader) -> OrRefusal<Plan> {
    if (!offerer.empty() && !acting_player(store::find_player(reader, offerer))) {
      return forbid("no_rematch", "Your opponent can no longer play here.");
    }
    if (!newcomer.empty()) {
      if (const auto row = acting_player(store::find_player(reader, newcomer)); !row)
        return fail(row.error());
    }
    Plan whole = effects;
    for (const std::string& player : players) {
      const auto [seeks, offers] =
          look_up(reader, player, store::open_seeks_of, store::rematch_offers_of);
      close_live_seeks(whole, player, seeks, now);
      withdraw_rematch_offers(whole, player, offers);
    }
    const bool must_stand = !offerer.empty() && !players.empty() && keeps_offers;
    if (must_stand &&
        std::erase_if(whole.jobs, [&id](auto& job) { return job.first == id; }) == 0) {
      return forbid("no_rematch", "Your opponent has begun another game.");
    }
    return whole;
  };
  runner_.read<Plan>(
      plan,
      [this, offerer, start = std::move(commit)](OrRefusal<Plan> whole) mutable {
        if (whole) {
          start.effects = std::move(*whole);
          return this->commit(std::move(start));
        }
        start.done(fail(whole.error()));
        if (whole.error().reason != "no_rematch") return;
        services_.router.submit(runner_.id(), {match_command(job::Forfeit{offerer})});
      },
      payer);
}

void MatchWriter::attempt(const auto& step) {
  if (log::runs_out_of_memory(step)) finish(store::Outcome::failed);
}

void MatchWriter::commit(Commit commit) {
  in_flight_ = std::make_unique<Commit>(std::move(commit));
  attempt([this, &entry = in_flight_->entry, &effects = in_flight_->effects] {
    viewers_.prepare(entry);
    // Applied first, so that the store never holds an entry that would not load, and so that what
    // follows from the result goes into the same transaction.
    match::apply(match_, entry);
    runner_.keys().add(in_flight_->key, entry.action.hash(), entry.seq);
    if (match_.result && !match_.has_one_player()) mark_unseen(entry, effects.writes);
    if (!ends(entry)) return append({});
    record_quits(effects, runner_.id(), match_, entry);
    if (const auto note = note_of_end(runner_.id(), match_))
      effects.writes.emplace_back(store::AddNote{*note});
    match_.counts_for_ratings() ? rate() : append({});
  });
}

void MatchWriter::mark_unseen(const match::Entry& entry, store::Transaction& writes) const {
  using store::Unseen;
  for (const Seat seat : both_seats) {
    if (match_.bot_at(seat)) continue;
    if (!ends(entry)) {
      const bool offered = match_.offer && match_.offer->terms.by != seat;
      writes.emplace_back(store::SetUnseen{runner_.id(), seat, Unseen::rematch_offer, offered});
    } else if (entry.seat != seat && viewers_.is_away(seat)) {
      writes.emplace_back(store::SetUnseen{runner_.id(), seat, Unseen::result});
    }
  }
}

void MatchWriter::rate() {
  ++in_flight_->ratings_read;
  std::erase_if(in_flight_->entry.events, [](const match::Event& event) {
    return std::holds_alternative<match::Rated>(event);
  });
  const RatedResult result{{match_.seated.first->player.id, match_.seated.second->player.id},
                           match_.traits().pool,
                           match_.result->winner,
                           in_flight_->entry.moment.now,
                           runner_.id(),
                           match_.origin.spec.game,
                           match_.origin.paired};
  runner_.read<std::optional<Rerating>>(
      [result](store::Reader& reader) { return rerate(reader, result); },
      [this](OrRefusal<std::optional<Rerating>> read) {
        if (!read) return finish(store::Outcome::failed);
        attempt([&] {
          if (!read->has_value()) return append({});
          in_flight_->entry.events.emplace_back((*read)->event);
          append(std::move((*read)->writes));
        });
      });
}

void MatchWriter::append(store::Transaction ratings) {
  static const Requester the_server;
  const match::Entry& entry = in_flight_->entry;
  store::Transaction effects = effects_of(runner_.id(), match_, entry);
  add_writes(effects, in_flight_->effects);
  std::ranges::move(ratings, std::back_inserter(effects));
  runner_.append(row_of(entry, in_flight_->key.key), std::move(effects),
                 entry.seat ? payer : the_server, [this](store::Outcome outcome) {
                   const int reads = in_flight_->ratings_read;
                   const bool again =
                       outcome == store::Outcome::conflict && reads > 0 && reads < max_ratings_read;
                   again ? attempt([this] { rate(); }) : finish(outcome);
                 });
}

void MatchWriter::finish(store::Outcome outcome) {
  const std::unique_ptr<Commit> commit = std::move(in_flight_);
  const match::Entry& entry = commit->entry;
  const bool committed = outcome == store::Outcome::committed;
  if (!committed || log::runs_out_of_memory([&] { publish(*commit); })) runner_.discard();
  // A player whose move could not be stored must not lose on time for it.
  if (!committed && entry.seat) timer_.record_outage(entry.moment.now);
  if (committed || outcome == store::Outcome::unknown)
    follow_up(services_, commit->effects, payer, [] {});
  committed ? commit->done(Json(entry.seq)) : commit->done(fail(unavailable()));
}

void MatchWriter::publish(const Commit& commit) {
  const match::Entry& entry = commit.entry;
  const std::string& game = match_.origin.spec.game;
  timer_.committed(entry);
  if (const auto* rated = match::find_event<match::Rated>(entry)) match::apply(match_, *rated);
  viewers_.publish(entry, services_.time.now());
  if (match::find_event<match::Played>(entry) != nullptr) {
    services_.meter.moved(game, Meter::Clock::now() - commit.metered_from);
  }
  if (!ends(entry)) return;
  services_.meter.ended(game, match_.result->reason);
  log_end(runner_.id(), match_);
  // Not among the plan's jobs, which also follow a commit that may have been lost.
  if (const auto note = note_of_end(runner_.id(), match_))
    services_.router.submit(note->recipient, {*note});
}

}  // namespace inarow::host
