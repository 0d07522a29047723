// The commands that no player sends as an action: create, join, stop, tick and resume.
#include <algorithm>

#include "server/match/decide.hpp"
#include "server/match/timing.hpp"

namespace inarow::match {
namespace {

constexpr Millis waiting_lifetime = std::chrono::days{1};
constexpr Millis idle_lifetime = std::chrono::days{7};
constexpr Millis rematch_offer_lifetime = std::chrono::minutes{5};

// `match` may not have applied the last seat's nonce yet.
void add_start(Events& events, const Match& match, const Seated& last) {
  PerSeat<std::string> nonces;
  for (const Seat seat : match.seats()) {
    nonces[seat] = seat == last.seat ? last.nonce : match.seated[seat]->nonce;
  }
  events.emplace_back(Started{match.game->start(nonces)});
  if (match.clock) events.emplace_back(clock_at_start(match));
}

// Of the match or, once it is over, of a rematch offer: its maker may be long gone.
std::optional<Instant> expiry(const Match& match) {
  if (match.clock_ticks()) return std::nullopt;
  if (match.status == Status::finished) {
    if (!match.offer) return std::nullopt;
    return match.last_at +
           (match.traits().is_correspondence() ? idle_lifetime : rematch_offer_lifetime);
  }
  if (match.status == Status::waiting) {
    const bool lasts = match.traits().is_correspondence() && match.rules() >= 2;
    return match.last_at + (lasts ? correspondence_wait : waiting_lifetime);
  }
  // Offers must not put off a rated loss.
  return (match.origin.rated && match.rules() >= 2 ? match.turn_began_at : match.last_at) +
         idle_lifetime;
}

bool too_long(const Match& match) {
  return match.status != Status::finished &&
         (number_of(match.seq) + 1 >= max_entries || match.weight >= max_weight);
}

// A first move has not been made in time.
games::Outcome no_show(const Match& match, const char* reason, Moment moment) {
  if (!match.origin.policy.no_show_forfeits) return {std::nullopt, reason};
  const bool first_is_missing = match.waits_for(Seat::first);
  if (moment.deserted || first_is_missing == match.waits_for(Seat::second))
    return {std::nullopt, "no_show"};
  return {first_is_missing ? Seat::second : Seat::first, "no_show"};
}

games::Outcome time_is_up(const Match& match) {
  if (!match.traits().clock) return match.game->time_up();
  return {match.clock->running.first ? Seat::second : Seat::first, "timeout"};
}

// A rated match must not be left without a result by the player who is losing it.
games::Outcome cut_short(const Match& match, const char* reason, Moment moment) {
  if (match.status == Status::waiting) return {std::nullopt, reason};
  if (match.is_beginning()) return no_show(match, reason, moment);
  if (!match.origin.rated && !match.origin.policy.no_abort) return {std::nullopt, reason};
  const auto mover = match.game->turn();
  return mover ? games::Outcome{other(*mover), "timeout"} : match.game->time_up();
}

std::optional<Instant> ranking_deadline(const Match& match) {
  return match.ranking == Ranking::ranked && !match.result ? match.ranked_until() : std::nullopt;
}

Events what_fell_due(const Match& match, Moment moment) {
  if (out_of_time(match, moment)) {
    return match.clock->abort_after ? ending(match, no_show(match, "aborted", moment), moment)
                                    : early_ending(match, time_is_up(match), moment);
  }
  if (too_long(match)) return ending(match, cut_short(match, "too_long", moment), moment);
  if (match.embargoed() && moment.now >= match.traits().embargo().value_or(Instant::max()))
    return {Revealed{}};
  if (moment.now >= ranking_deadline(match).value_or(Instant::max()))
    return {Unranked{Ranking::late}};
  const auto expires = expiry(match);
  if (!expires || moment.now < *expires) return {};
  if (match.status == Status::finished) return {OfferClosed{}};
  return ending(match, cut_short(match, "expired", moment), moment);
}

}  // namespace

Entry create(Created created, const std::vector<Seated>& seated, Instant now) {
  Entry entry{.seq = Seq{1}, .moment = {now}, .action = {{"type", "create"}}};
  entry.events.emplace_back(std::move(created));
  entry.events.insert(entry.events.end(), seated.begin(), seated.end());
  Match match;
  apply(match, entry);
  if (!match.free_seat()) add_start(entry.events, match, seated.back());
  return entry;
}

OrRefusal<Entry> join(const Match& match, Seated seated, Instant now) {
  const auto seat = match.free_seat();
  if (!seat) return refuse(Code::match_full, "Every seat is taken. You can watch.");
  if (match.status != Status::waiting) {
    return refuse(Code::not_playing, "This match ended before anyone joined it.");
  }
  seated.seat = *seat;
  Entry entry{next(match.seq), {now}, seat, {{"type", "join"}}, {seated}};
  if (match.seated[other(*seat)]) add_start(entry.events, match, seated);
  return entry;
}

OrRefusal<Entry> stop(const Match& match, Moment moment) {
  if (match.status == Status::finished) return refuse(Code::not_playing, "The match is over.");
  return Entry{next(match.seq),
               moment,
               std::nullopt,
               {{"type", "stop"}},
               ending(match, {std::nullopt, "stopped"}, moment)};
}

Entry reveal(const Match& match, Instant now) {
  return {next(match.seq), {now}, std::nullopt, {{"type", "reveal"}}, {Revealed{}}};
}

std::optional<Instant> next_due(const Match& match, Millis lag, Instant spared_until) {
  if (too_long(match)) return Instant{};
  auto due = clock_deadline(match, lag);
  if (const auto expires = expiry(match))
    due = match.result ? *expires : std::max(*expires, spared_until);
  if (const auto day_ends =
          match.embargoed() ? match.traits().embargo() : ranking_deadline(match)) {
    due = std::min(due.value_or(Instant::max()), *day_ends);
  }
  return due;
}

std::optional<Entry> tick(const Match& match, Moment moment) {
  Events events = what_fell_due(match, moment);
  if (events.empty()) return std::nullopt;
  return Entry{next(match.seq), moment, std::nullopt, {{"type", "tick"}}, std::move(events)};
}

std::optional<Entry> resume(const Match& match, Downtime reason, Instant alive_at, Instant now) {
  if (!match.clock_ticks()) return std::nullopt;
  alive_at = std::max(alive_at, match.last_at);
  const Adjustment adjustment{reason, std::max(Millis{0}, now - alive_at)};
  return Entry{next(match.seq),
               {now},
               std::nullopt,
               {{"type", "resume"},
                {"reason", downtime_names.of(reason)},
                {"alive_at", millis_of(alive_at)}},
               {resumed(*match.clock, alive_at - match.clock_set_at, adjustment)}};
}

}  // namespace inarow::match
