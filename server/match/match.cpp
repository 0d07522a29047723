#include "server/match/match.hpp"

#include <fmt/core.h>

#include "protocol/codec/reasons.hpp"
#include "server/games/catalog/catalog.hpp"

namespace inarow::match {
namespace {

void require(bool holds, const char* otherwise) {
  if (!holds) throw BadInput(otherwise);
}

class Applier {
 public:
  explicit Applier(Match& match, std::optional<Seat> actor = {}) : match_(match), actor_(actor) {}

  void operator()(const Created& created) {
    match_.game = games::build(created.spec);
    match_.origin = created;
    match_.clock = initial_clock(match_.traits());
    if (match_.traits().has_leaderboard && match_.rules() >= 2) {
      match_.ranking = created.practice ? Ranking::practice : Ranking::ranked;
    }
  }

  void operator()(const Seated& seated) {
    require(exists(seated.seat) && !match_.seated[seated.seat], "That seat is not free.");
    match_.seated[seated.seat] = seated;
  }

  void operator()(const Started& started) {
    require(match_.status == Status::waiting && !match_.free_seat(), "Play can't start here.");
    match_.game->apply(std::nullopt, started.event);
    match_.status = Status::playing;
    match_.started_at = match_.turn_began_at = match_.last_at;
    if (!started.event.is_null()) match_.changed_at = {match_.seq, match_.seq};
  }

  void operator()(const Played& played) {
    require(match_.status == Status::playing && exists(played.seat), "That seat is not in play.");
    match_.game->apply(played.seat, played.event);
    match_.weight += played.event.weight();
    ++match_.plays[played.seat];
    match_.has_begun[played.seat] = true;
    match_.changed_at[played.seat] = match_.seq;
    if (!match_.traits().takes_turns) return;
    match_.steps.push_back({played.seat, played.left.value_or(Millis::max())});
    // Whoever answers several opening stones has a real choice to make, on the clock.
    if (match_.steps.size() >= 2) match_.has_begun = {true, true};
    shared_position_changed();
  }

  void operator()(const TookBack& took_back) {
    require(took_back.keep < match_.steps.size(), "There is nothing to take back.");
    match_.game->rewind(took_back.keep);
    match_.steps.resize(took_back.keep);
    shared_position_changed();
  }

  void operator()(const Offered& offered) {
    require(offered.kind != OfferKind::takeback || match_.before_last_step_of(offered.by),
            "There is nothing to take back.");
    match_.offer = Offer{match_.seq, offered};
    ++match_.offers_made[offered.by].at(static_cast<std::size_t>(offered.kind));
    if (offered.kind != OfferKind::draw) return;
    DrawOffers& latest = match_.draw_offers[offered.by];
    const int now = match_.plays.first + match_.plays.second;
    latest = {.count = now < latest.at_play + draw_spacing ? latest.count + 1 : 1, .at_play = now};
  }

  void operator()(const OfferClosed&) {
    const auto offer = std::exchange(match_.offer, std::nullopt);
    if (!offer || offer->terms.kind != OfferKind::draw) return;
    match_.draw_offers[offer->terms.by].declined = actor_ != offer->terms.by;
  }

  void operator()(const Unranked& unranked) { match_.ranking = unranked.reason; }

  void operator()(const Clock& clock) {
    match_.clock = clock;
    match_.clock_set_at = match_.last_at;
  }

  void operator()(const Revealed&) { match_.revealed = true; }

  void operator()(const Ended& ended) {
    match_.status = Status::finished;
    match_.result = ended.outcome;
    match_.offer.reset();
  }

  void operator()(const Rematched& rematched) {
    match_.rematch = rematched.match;
    match_.offer.reset();
  }

  void operator()(const Rated& rated) {
    require(match_.counts_for_ratings(), "This match can't be rated.");
    for (const Seat seat : both_seats) match_.seated[seat]->rating = rated.ratings[seat];
  }

 private:
  [[nodiscard]] bool exists(Seat seat) const { return number_of(seat) < match_.traits().seats; }

  void shared_position_changed() {
    match_.changed_at = {match_.seq, match_.seq};
    match_.turn_began_at = match_.last_at;
    match_.offers_made = {};
    if (match_.offer && match_.offer->terms.kind == OfferKind::takeback) match_.offer.reset();
  }

  Match& match_;
  std::optional<Seat> actor_;
};

}  // namespace

std::optional<Seat> Match::seat_of(std::string_view player) const {
  for (const Seat seat : seats()) {
    if (holds(player, seat)) return seat;
  }
  return std::nullopt;
}

std::optional<Seat> Match::free_seat() const {
  for (const Seat seat : seats()) {
    if (!seated[seat]) return seat;
  }
  return std::nullopt;
}

bool Match::has_one_player() const {
  return traits().seats == 1 || (seated.first && holds(seated.first->player.id, Seat::second));
}

bool Match::is_live() const {
  return !has_one_player() && !bot_at(Seat::first) && !bot_at(Seat::second) &&
         !traits().is_correspondence();
}

int Match::plays_until_draw_offer(Seat seat) const {
  const DrawOffers& latest = draw_offers[seat];
  // One offer that was withdrawn may have been a slip.
  if (rules() < 2 || (!latest.declined && latest.count < 2)) return 0;
  return std::max(0, latest.at_play + draw_spacing - plays.first - plays.second);
}

std::optional<std::size_t> Match::before_last_step_of(Seat seat) const {
  for (std::size_t i = steps.size(); i-- > 0;) {
    if (steps[i].seat == seat) return i;
  }
  return std::nullopt;
}

Series Match::series() const {
  Series total = origin.series;
  if (!result) return total;
  if (result->winner) {
    ++total.wins[*result->winner];
  } else if (!is_undecided(result->reason) && traits().seats == 2) {
    ++total.draws;
  }
  return total;
}

bool Match::counts_for_ratings() const {
  return origin.rated && seated.first && seated.second && result && !is_undecided(result->reason) &&
         !awaits_first_moves();
}

void apply(Match& match, const Rated& rated) { Applier{match}(rated); }

void apply(Match& match, const Entry& entry) {
  if (entry.seq != next(match.seq)) {
    throw BadInput(fmt::format("Entry {} stands where entry {} should.", number_of(entry.seq),
                               number_of(next(match.seq))));
  }
  require(!entry.events.empty(), "An entry has no events.");
  match.seq = entry.seq;
  match.last_at = entry.moment.now;
  for (const Event& event : entry.events) {
    require(std::holds_alternative<Created>(event) == (match.game == nullptr),
            "A log must have one 'created' event, at its start.");
    std::visit(Applier(match, entry.seat), event);
  }
}

}  // namespace inarow::match
