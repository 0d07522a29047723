#include "server/host/matches/match_log.hpp"

#include <fmt/core.h>

#include "server/host/matches/advice.hpp"
#include "server/host/matches/summary.hpp"
#include "server/match/stored_entry.hpp"
#include "server/store/features/fair_play.hpp"
#include "server/store/features/scores.hpp"

namespace inarow::host {
namespace {

// A name is stored in one place, from which it can be changed or deleted.
match::Entry without_names(match::Entry entry) {
  for (match::Event& event : entry.events) {
    if (auto* seated = std::get_if<match::Seated>(&event)) seated->player = {seated->player.id};
  }
  return entry;
}

void add_scores(store::Transaction& transaction, const std::string& id, const match::Match& match) {
  if (!match.traits().has_leaderboard) return;
  const std::string& player = match.seated.first->player.id;
  const bool ranked = match.ranking.value_or(match::Ranking::ranked) == match::Ranking::ranked;
  if (const auto earned = match.game->achievement()) {
    transaction.emplace_back(store::SaveBest{
        player, {earned->level, earned->score, earned->stars}, match.last_at, !ranked});
  }
  const auto& day = match.traits().daily;
  if (day && ranked && match.last_at < match.ranked_until() && match.result->reason != "stopped") {
    transaction.emplace_back(
        store::SaveDaily{{*day, player, id}, match.game->score().value(), match.last_at});
  }
}

void add_seats(store::Transaction& transaction, const std::string& id, const match::Entry& entry) {
  for (const match::Event& event : entry.events) {
    if (const auto* seated = std::get_if<match::Seated>(&event)) {
      transaction.emplace_back(store::AddSeat{id, seated->seat, seated->player.id});
    }
  }
}

}  // namespace

Refusal no_such_match() { return {Code::not_found, "There is no such match."}; }

Refusal damaged_match() { return {Code::not_found, "This match's log is damaged."}; }

void require_known_format(int format) {
  if (format < 1 || format > match::log_format) {
    throw BadInput(fmt::format("Log format {} is not known.", format));
  }
}

match::Entry parse_entry(const std::string& body, Seq seq, const store::Seating& seating) {
  match::Entry entry = match::read_stored(body, seq);
  for (match::Event& event : entry.events) {
    auto* seated = std::get_if<match::Seated>(&event);
    if (seated != nullptr) seated->player = seating[seated->seat].value_or(seated->player);
  }
  return entry;
}

match::Match rebuild(const store::MatchRows& rows, IdempotencyKeys* keys) try {
  require_known_format(rows.format);
  if (rows.entries.empty() || rows.entries.size() != number_of(rows.head)) {
    throw BadInput(
        fmt::format("It has {} of {} entries.", rows.entries.size(), number_of(rows.head)));
  }
  match::Match match;
  for (const store::EntryRow& row : rows.entries) {
    const match::Entry entry = parse_entry(row.body, next(match.seq), rows.seating);
    match::apply(match, entry);
    if (keys == nullptr || !entry.seat || !match.seated[*entry.seat]) continue;
    keys->add({match.seated[*entry.seat]->player.id, row.key}, entry.action.hash(), entry.seq);
  }
  return match;
} catch (const Json::exception& error) {
  throw BadInput(error.what());
}

store::EntryRow row_of(const match::Entry& entry, std::string key) {
  const bool seats = match::find_event<match::Seated>(entry) != nullptr;
  return {seats ? stored_text(without_names(entry)) : stored_text(entry), "", std::move(key)};
}

store::Transaction effects_of(const std::string& id, const match::Match& match,
                              const match::Entry& entry) {
  store::Transaction transaction;
  add_seats(transaction, id, entry);
  add_live_positions(transaction, id, match, entry);
  if (match::find_event<match::Ended>(entry) != nullptr) {
    transaction.emplace_back(finish_of(id, match, entry));
    add_scores(transaction, id, match);
  } else if (match.result && match.is_live() && match.offer) {
    transaction.emplace_back(
        store::AddRematchOffer{id, match.seated[match.offer->terms.by]->player.id});
  } else if (match.result && match::find_event<match::OfferClosed>(entry) != nullptr) {
    transaction.emplace_back(store::RemoveRematchOffer{id});
  }
  return transaction;
}

void add_match(store::Transaction& transaction, const store::Creation& creation,
               const IdempotencyKey& key, const match::Entry& first) {
  transaction.emplace_back(
      store::AddMatch{creation, match::find_event<match::Created>(first)->spec.game,
                      match::log_format, first.moment.now, key.player, key.key});
  transaction.emplace_back(store::Append{creation.match, {}, first.seq, row_of(first)});
  add_seats(transaction, creation.match, first);
  if (const auto* started = match::find_event<match::Started>(first);
      started == nullptr || started->event.is_null())
    return;
  match::Match dealt;
  match::apply(dealt, first);
  add_live_positions(transaction, creation.match, dealt, first);
}

}  // namespace inarow::host
