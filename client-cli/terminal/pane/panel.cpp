#include "client-cli/terminal/pane/panel.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client-cli/terminal/canvas/text.hpp"
#include "client-cli/terminal/words/fair_play.hpp"
#include "client-cli/terminal/words/screens.hpp"
#include "client-cli/terminal/words/tournament.hpp"
#include "client-cli/terminal/words/wording.hpp"

namespace inarow::terminal {
namespace {

using namespace std::chrono_literals;

constexpr int widest_seat_name = 20;

Line clock_face(const MatchView& view, Seat seat, Moment now) {
  if (!view.clock) return {};
  const Millis left = view.clock->left(seat, now);
  const bool running = view.clock->running[seat] && !view.clock->held;
  return {
      " " + clock_text(left) + " ",
      {.foreground = left < 10s ? Color::bad : Color::normal, .bold = running, .reverse = running}};
}

Line presence(const MatchView& view, Seat seat, bool to_move, Moment now) {
  const SeatView& occupant = view.players[seat];
  if (to_move && view.clock && view.clock->held) {
    return {say::first_move_in(clock_text(view.clock->abort_left(now))),
            {.foreground = Color::warning}};
  }
  if (!occupant.present || !occupant.connected || occupant.built_in || view.hot_seat()) return {};
  if (occupant.mine) return {say::you(), faint};
  if (*occupant.connected) return {say::connected(), {.foreground = Color::good}};
  const bool counting = view.playing() && occupant.claim_at > now;
  return {counting ? say::claim_in(clock_text(*occupant.claim_at - now)) : say::away(),
          {.foreground = Color::bad}};
}

Line tag_line(const MatchView& view, Seat seat) {
  const SeatView& occupant = view.players[seat];
  const std::string tag = view.hot_seat() ? "" : status_tag(occupant);
  if (tag.empty()) return {};
  if (!occupant.change) return {" " + tag + " ", {.dim = occupant.guest}};
  return {" " + tag + " ",
          {.foreground = *occupant.change < 0 ? Color::bad : Color::good, .bold = true}};
}

}  // namespace

void draw_player(Column& panel, const MatchView& view, Seat seat, const Badge& badge, Moment now) {
  const std::string name = view.players[seat].present ? badge.name : say::empty_seat();
  panel.spans({{badge.to_move ? "> " : "  ", strong_accent},
               badge.token,
               {(badge.token.text.empty() ? "" : " ") + name, {.bold = badge.to_move}}},
              clock_face(view, seat, now));
  const Line where = presence(view, seat, badge.to_move, now);
  std::string lead = "  " + badge.role + (badge.role.empty() || where.text.empty() ? "" : ", ");
  const Line tag = tag_line(view, seat);
  if (width_of(lead + where.text + tag.text) > panel.width()) lead = "  ";
  panel.spans({{lead, faint}, where}, tag);
}

void draw_match_notes(Column& panel, const MatchView& view, Moment now) {
  const int first = view.players.first.wins;
  const int second = view.players.second.wins;
  std::string series;
  if (view.in_series && !view.solo()) {
    series = view.draws == 0 ? say::series(first, second)
                             : say::series_with_draws(first, second, view.draws);
  }
  if (view.rated) series = say::rated_title() + (series.empty() ? "" : "  " + series);
  const std::string watching = view.spectators > 0 ? say::spectators(view.spectators) : "";
  if (!series.empty() || !watching.empty()) panel.spans({{series}}, {watching, faint});
  if (view.clock && view.clock->downtime) {
    const Style style{.foreground = Color::warning};
    const Phrase& reason = view.clock->restarted ? say::restart : say::outage;
    panel.paragraph(reason(span_text(*view.clock->downtime)), style);
    const Millis delay = view.clock->delay_left(now);
    if (delay > 0s) panel.paragraph(say::grace(span_text(delay)), style);
  }
}

Line ending_line(const MatchView& view, const PerSeat<std::string>& names, Endings own) {
  const auto& [winner, reason] = *view.ending;
  if (const Phrase* cancelled = find_term(say::cancellations, reason)) {
    return {say::no_result((*cancelled)()), strong};
  }
  if (reason == "no_show" && !winner) return {say::no_result(say::event::nobody_came()), strong};
  if (reason.empty())
    return {winner ? say::wins_somehow(names[*winner]) : say::drawn_somehow(), strong};
  const Phrase* known = find_term(winner ? own.wins : own.draws, reason);
  if (!winner)
    return {say::drawn(known != nullptr ? (*known)() : translate(say::draws, reason)), strong};
  if (known == nullptr) known = find_term(say::endings, reason);
  const std::string how = known != nullptr ? (*known)(names[other(*winner)]) : reason;
  const bool won = view.players[*winner].mine && !view.hot_seat();
  const bool lost = view.players[other(*winner)].mine && !view.hot_seat();
  return {won ? say::you_win(how) : say::wins(names[*winner], how),
          {.foreground = lost ? Color::bad : Color::good, .bold = true}};
}

Line rating_line(const MatchView& view) {
  const auto mine = view.my_seat();
  if (!mine || !view.rated || !view.ending) return {};
  if (!view.players[*mine].change) return {say::rating_unchanged(), {.foreground = Color::accent}};
  const SeatView& me = view.players[*mine];
  return {say::new_rating(rating_text(*me.rating), change_text(*me.change)),
          {.foreground = Color::accent}};
}

Line offer_line(const MatchView& view) {
  if (!view.offer) return {};
  const auto& [kind, by, removes] = *view.offer;
  const bool mine = view.players[by].mine;
  const std::string who = fit(view.players[by].name, widest_seat_name);
  std::string text = say::offers_other(who, kind);
  if (kind == "draw") text = mine ? say::offered_draw() : say::offers_draw(who);
  if (kind == "rematch") text = mine ? say::offered_rematch() : say::offers_rematch(who);
  if (kind == "takeback") text = mine ? say::offered_takeback() : say::offers_takeback(who);
  if (!mine && !removes.empty()) {
    text = say::offers_takeback_of(who, fmt::format("{}", fmt::join(removes, ", ")));
  }
  return {text, {.foreground = Color::warning, .bold = !mine}};
}

}  // namespace inarow::terminal
