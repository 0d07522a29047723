#include "client-cli/terminal/pane/match_view.hpp"

#include <algorithm>
#include <climits>

namespace inarow::terminal {
namespace {

Millis elapsed(const Clock& clock, Moment now) {
  return clock.read_at ? now - *clock.read_at : Millis{0};
}

Millis not_negative(Millis time) { return std::max(time, Millis{0}); }

Clock read_clock(const Field& field, std::optional<Moment> read_at) {
  Clock clock{.delay = field["delay_ms"].millis(), .read_at = read_at};
  Seat seat = Seat::first;
  for (const Field& time : field["remaining_ms"].items(2)) {
    clock.remaining[std::exchange(seat, Seat::second)] = time.millis();
  }
  for (const Field& running : field["running"].items(2)) clock.running[running.seat()] = true;
  if (const auto abort = field.find("abort_ms")) clock.abort = abort->millis();
  if (const auto change = field.find("adjustment")) {
    if (const auto downtime = change->find("downtime_ms")) clock.downtime = downtime->millis();
    clock.restarted = (*change)["reason"].json() == "restart";
  }
  return clock;
}

Offer read_offer(const Field& field) {
  Offer offer{field["kind"].text(0, max_state_items), field["by"].seat()};
  for (const Field& move : items_in(field, "removes")) {
    offer.removes.push_back(move.text(0, max_state_items));
  }
  return offer;
}

}  // namespace

std::vector<Field> items_in(const Field& object, std::string_view name) {
  const auto list = object.find(name);
  return list ? list->items(max_state_items) : std::vector<Field>{};
}

Millis Clock::left(Seat seat, Moment now) const {
  if (!running[seat] || held) return remaining[seat];
  return not_negative(remaining[seat] - not_negative(elapsed(*this, now) - delay));
}

Millis Clock::delay_left(Moment now) const { return not_negative(delay - elapsed(*this, now)); }

Millis Clock::abort_left(Moment now) const {
  return not_negative(abort.value_or(Millis{0}) - not_negative(elapsed(*this, now) - delay));
}

std::optional<Seat> MatchView::my_seat() const {
  for (const Seat seat : seats) {
    if (players[seat].mine) return seat;
  }
  return std::nullopt;
}

MatchView read_match_view(const Field& state, const std::string& me,
                          std::optional<Moment> clock_read_at) {
  MatchView view{.game = state["game"].text(0, max_state_items),
                 .waiting = state["status"].json() == "waiting"};
  for (const Field& place : state["seats"].items(2)) {
    const Seat seat = view.seats.emplace_back(both_seats.at(view.seats.size()));
    if (place.find("player")) {
      SeatView& occupant = view.players[seat] = {read_person(place), true};
      occupant.mine = !me.empty() && occupant.id == me;
    }
  }
  if (view.seats.empty()) state["seats"].reject("must not be empty");
  if (const auto locked = state.find("locked")) view.locked = locked->boolean();
  if (const auto event = state.find("tournament"))
    view.tournament = event->text(1, max_state_items);
  if (const auto early = state.find("abortable")) view.abortable = early->boolean();
  if (const auto rated = state.find("rated")) view.rated = rated->boolean();
  if (const auto paired = state.find("paired")) view.paired = paired->boolean();
  view.takes_turns = state["position"].has("turn");
  if (const auto ranking = state.find("ranking")) {
    view.ranking = Eligibility{(*ranking)["status"].text(0, max_state_items)};
    if (const auto due = ranking->find("deadline")) view.ranking->deadline = Instant{due->millis()};
  }
  if (const auto series = state.find("series")) {
    Seat seat = Seat::first;
    for (const Field& wins : (*series)["wins"].items(2)) {
      view.players[std::exchange(seat, Seat::second)].wins = wins.integer(0, INT_MAX);
    }
    view.draws = (*series)["draws"].integer(0, INT_MAX);
  }
  view.in_series = state.find("previous").has_value();
  if (const auto clock = state.find("clock")) {
    view.clock = read_clock(*clock, clock_read_at);
    view.clock->held = view.clock->abort && view.takes_turns;
  }
  if (const auto offer = state.find("offer")) view.offer = read_offer(*offer);
  if (const auto result = state.find("result")) {
    view.ending = Ending{.reason = (*result)["reason"].text(0, max_state_items)};
    if (const auto winner = result->find("winner")) view.ending->winner = winner->seat();
  }
  if (const auto rematch = state.find("rematch")) view.rematch = rematch->text(1, max_state_items);
  return view;
}

void add_presence(MatchView& view, const Field& presence, Moment received_at) {
  Seat seat = Seat::first;
  for (const Field& place : presence["seats"].items(2)) {
    SeatView& occupant = view.players[std::exchange(seat, Seat::second)];
    occupant.connected = place["connected"].boolean();
    if (const auto wait = place.find("claim_in_ms"))
      occupant.claim_at = received_at + wait->millis();
  }
  view.spectators = presence["spectators"].integer(0, INT_MAX);
}

}  // namespace inarow::terminal
