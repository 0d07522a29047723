#include "server/host/lobby/seekers.hpp"

#include <algorithm>

#include "server/host/matches/seek_terms.hpp"
#include "server/host/players/ratings.hpp"
#include "server/log/log.hpp"
#include "server/match/entry_json.hpp"
#include "server/store/features/players.hpp"
#include "server/store/features/relations.hpp"

namespace inarow::host {
namespace {

OpenSeek open_seek(const store::SeekRow& row, const Player& player,
                   std::span<const store::RatingRow> ratings,
                   const std::vector<std::string>& blocked) {
  const SeekTerms terms = read_terms(row.terms);
  const int rating = shown(rating_in(ratings, terms.pool).rating).value;
  // Bots have a book of their own.
  const std::string book = is_bot(row.player) ? "bots " : "";
  OpenSeek open{.number = row.number,
                .seek = {row.id, row.player, book + terms.kind(), terms.quick, terms.match.seat,
                         rating, row.at, !player.account, false, blocked},
                .shown = seek_view(row, player, ratings),
                .origin = terms.origin,
                .lasts = row.expires_at.has_value(),
                .is_challenge = !row.addressee.empty()};
  if (!terms.casual_options.is_null()) {
    open.casual = open.seek;
    open.casual->kind = book + terms.as_casual().kind();
    open.casual->for_guests = true;
  }
  return open;
}

// Reorders them so that each owner's first comes before anybody's second, and so on.
void take_turns(std::vector<const OpenSeek*>& seeks, const auto& owner_of) {
  std::unordered_map<std::string_view, std::size_t> counts;
  std::vector<std::vector<const OpenSeek*>> rounds;
  for (const OpenSeek* open : seeks) {
    const std::size_t round = counts[owner_of(*open)]++;
    if (round == rounds.size()) rounds.emplace_back();
    rounds[round].push_back(open);
  }
  auto next = seeks.begin();
  for (const auto& round : rounds) next = std::ranges::copy(round, next).out;
}

}  // namespace

Json seek_view(const store::SeekRow& row, const Player& poster,
               std::span<const store::RatingRow> ratings) {
  const SeekTerms terms = read_terms(row.terms);
  Json view{
      {"player", poster},
      {"rating", poster.account ? Json(shown(rating_in(ratings, terms.pool).rating)) : Json()},
      {"game", terms.match.game},
      {"options", terms.match.options},
      {"rated", terms.match.rated},
      {"quick", terms.quick},
      {"seat", or_null(terms.match.seat)},
      {"commitment", terms.secret ? Json(commitment_to(*terms.secret)) : Json()},
      {"at", millis_of(row.at)}};
  if (row.expires_at) view["expires_at"] = millis_of(*row.expires_at);
  if (!terms.casual_options.is_null()) view["or_casual"] = true;
  return view;
}

SeekerRows read_seeker(store::Reader& reader, const std::string& player, Instant now) {
  auto [open, taken] = store::look_up(reader, player, store::open_seeks_of, store::taken_seeks_of);
  SeekerRows rows{.taken = std::move(taken)};
  if (open.empty()) return rows;
  const auto [poster, ratings, blocked] =
      store::look_up(reader, player, store::player_with_id, store::ratings_of, store::blocked_by);
  if (poster.empty()) return rows;
  for (const store::SeekRow& row : open) {
    try {
      rows.open.push_back(open_seek(row, poster.front().player, rested(ratings, now), blocked));
    } catch (const BadInput& error) {
      log::error("a seek is damaged", {{"seek", row.id}, {"cause", error.what()}});
    }
  }
  return rows;
}

void Seekers::set(const std::string& player, std::vector<OpenSeek> seeks) {
  Seeker& seeker = seekers_[player];
  withdraw(seeker);
  seek_count_ = seek_count_ - seeker.seeks.size() + seeks.size();
  lasting_count_ += std::ranges::count_if(seeks, &OpenSeek::lasts) -
                    std::ranges::count_if(seeker.seeks, &OpenSeek::lasts);
  seeker.seeks = std::move(seeks);
  if (seeker.seeks.empty()) seekers_.erase(player);
}

void Seekers::set_online(const std::string& player, bool online, Instant now) {
  const auto found = seekers_.find(player);
  if (found == seekers_.end()) return;
  Seeker& seeker = found->second;
  withdraw(seeker);
  seeker.away_since = online ? std::nullopt : std::optional(seeker.away_since.value_or(now));
  for (const OpenSeek& open : seeker.seeks) {
    if (open.is_challenge || (!online && !open.lasts)) continue;
    offered_[{open.number, open.seek.id}] = &open;
    book_.add(open.seek);
    if (open.casual) book_.add(*open.casual);
  }
}

void Seekers::withdraw(const Seeker& seeker) {
  for (const OpenSeek& open : seeker.seeks) {
    offered_.erase({open.number, open.seek.id});
    book_.remove(open.seek);
    if (open.casual) book_.remove(*open.casual);
  }
}

std::vector<std::string> Seekers::seeks_of(const std::string& player) const {
  std::vector<std::string> ids;
  if (!has(player)) return ids;
  for (const OpenSeek& open : seekers_.at(player).seeks) ids.push_back(open.seek.id);
  return ids;
}

LobbyView Seekers::sample(std::size_t most) const {
  std::vector<const OpenSeek*> order;
  order.reserve(offered_.size());
  for (auto next = offered_.rbegin(); next != offered_.rend(); ++next) {
    if (!is_bot(next->second->seek.player)) order.push_back(next->second);
  }
  LobbyView view{.seeking = order.size()};
  if (order.size() > most) {
    take_turns(
        order, [](const OpenSeek& open) -> auto& { return open.seek.player; });
    take_turns(
        order, [](const OpenSeek& open) -> auto& { return open.origin; });
    order.resize(most);
  }
  for (const OpenSeek* open : order) {
    view.seeks[open->seek.id] = open->shown;
    for (const std::string& player : open->seek.blocked) view.hidden[player].insert(open->seek.id);
  }
  return view;
}

std::vector<std::string> Seekers::all() const {
  std::vector<std::string> players;
  players.reserve(seekers_.size());
  for (const auto& [player, seeker] : seekers_) players.push_back(player);
  return players;
}

std::vector<std::string> Seekers::away_since(Instant then) const {
  std::vector<std::string> players;
  for (const auto& [player, seeker] : seekers_) {
    const bool gone = seeker.away_since && *seeker.away_since <= then;
    if (gone && !std::ranges::all_of(seeker.seeks, &OpenSeek::lasts)) players.push_back(player);
  }
  return players;
}

std::vector<std::string> Seekers::quick_seekers() const {
  std::vector<std::string> players;
  for (const auto& [place, open] : offered_) {
    if (open->seek.quick) players.push_back(open->seek.player);
  }
  return players;
}

std::optional<std::pair<Seek, Seek>> Seekers::find_pair(const std::string& player, Instant now,
                                                        const SeekBook::IsFree& is_free) const {
  const auto found = seekers_.find(player);
  if (found == seekers_.end() || !is_free(player)) return std::nullopt;
  for (const OpenSeek& open : found->second.seeks) {
    if (!offered_.contains({open.number, open.seek.id})) continue;
    const Seek* rival = book_.rival_for(open.seek, now, is_free);
    if (rival == nullptr && open.casual) rival = book_.rival_for(*open.casual, now, is_free);
    if (rival != nullptr) return std::pair(open.seek, *rival);
  }
  return std::nullopt;
}

}  // namespace inarow::host
