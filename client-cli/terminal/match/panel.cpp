#include "client-cli/terminal/match/panel.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client-cli/terminal/canvas/text.hpp"
#include "client-cli/terminal/words/fair_play.hpp"
#include "client-cli/terminal/words/screens.hpp"
#include "client-cli/terminal/words/wording.hpp"

namespace inarow::terminal {
namespace {

using namespace std::chrono_literals;

constexpr int widest_seat_name = 20;

Line clock_face(const Table& table, Seat seat, Moment now) {
  if (!table.clock) return {};
  const Millis left = table.clock->left(seat, now);
  const bool running = table.clock->running[seat] && !table.clock->held;
  return {" " + clock_text(left) + " ",
          {.ink = left < 10s ? Color::bad : Color::normal, .bold = running, .reverse = running}};
}

Line presence(const Table& table, Seat seat, bool to_move, Moment now) {
  const Sitter& sitter = table.sitters[seat];
  if (to_move && table.clock && table.clock->held) {
    return {say::first_move_in(clock_text(table.clock->abort_left(now))), {.ink = Color::warning}};
  }
  if (!sitter.present || !sitter.connected || sitter.built_in || table.hot_seat()) return {};
  if (sitter.mine) return {say::you(), faint};
  if (*sitter.connected) return {say::connected(), {.ink = Color::good}};
  const bool counting = table.playing() && sitter.claim_at > now;
  return {counting ? say::claim_in(clock_text(*sitter.claim_at - now)) : say::away(),
          {.ink = Color::bad}};
}

Line standing_line(const Table& table, Seat seat) {
  const Sitter& sitter = table.sitters[seat];
  const std::string standing = table.hot_seat() ? "" : standing_of(sitter);
  if (standing.empty()) return {};
  if (!sitter.change) return {" " + standing + " ", {.dim = sitter.guest}};
  return {" " + standing + " ",
          {.ink = *sitter.change < 0 ? Color::bad : Color::good, .bold = true}};
}

}  // namespace

void draw_sitter(Column& panel, const Table& table, Seat seat, const Badge& badge, Moment now) {
  const std::string name = table.sitters[seat].present ? badge.name : say::empty_seat();
  panel.spans({{badge.to_move ? "> " : "  ", {.ink = Color::accent, .bold = true}},
               badge.token,
               {(badge.token.text.empty() ? "" : " ") + name, {.bold = badge.to_move}}},
              clock_face(table, seat, now));
  const Line where = presence(table, seat, badge.to_move, now);
  std::string lead = "  " + badge.role + (badge.role.empty() || where.text.empty() ? "" : ", ");
  const Line standing = standing_line(table, seat);
  if (width_of(lead + where.text + standing.text) > panel.width()) lead = "  ";
  panel.spans({{lead, faint}, where}, standing);
}

void draw_table_notes(Column& panel, const Table& table, Moment now) {
  const int first = table.sitters.first.wins;
  const int second = table.sitters.second.wins;
  std::string series;
  if (table.in_series && !table.solo()) {
    series = table.draws == 0 ? say::series(first, second)
                              : say::series_with_draws(first, second, table.draws);
  }
  if (table.rated) series = say::rated_title() + (series.empty() ? "" : "  " + series);
  const std::string watching = table.spectators > 0 ? say::spectators(table.spectators) : "";
  if (!series.empty() || !watching.empty()) panel.spans({{series}}, {watching, faint});
  if (table.clock && table.clock->downtime) {
    const Style style{.ink = Color::warning};
    const Phrase& reason = table.clock->restarted ? say::restart : say::outage;
    panel.paragraph(reason(span_text(*table.clock->downtime)), style);
    const Millis delay = table.clock->delay_left(now);
    if (delay > 0s) panel.paragraph(say::grace(span_text(delay)), style);
  }
}

Line ending_line(const Table& table, const PerSeat<std::string>& names) {
  const auto& [winner, reason] = *table.ending;
  if (const Phrase* cancelled = find_term(say::cancellations, reason)) {
    return {say::no_result((*cancelled)()), strong};
  }
  if (reason.empty())
    return {winner ? say::wins_somehow(names[*winner]) : say::drawn_somehow(), strong};
  if (!winner) return {say::drawn(translate(say::draws, reason)), strong};
  const Phrase* known = find_term(say::endings, reason);
  const std::string how = known != nullptr ? (*known)(names[other(*winner)]) : reason;
  const bool won = table.sitters[*winner].mine && !table.hot_seat();
  const bool lost = table.sitters[other(*winner)].mine && !table.hot_seat();
  return {won ? say::you_win(how) : say::wins(names[*winner], how),
          {.ink = lost ? Color::bad : Color::good, .bold = true}};
}

Line rating_line(const Table& table) {
  const auto mine = table.my_seat();
  if (!mine || !table.rated || !table.ending) return {};
  if (!table.sitters[*mine].change) return {say::rating_unchanged(), {.ink = Color::accent}};
  const Sitter& me = table.sitters[*mine];
  return {say::new_rating(rating_text(*me.rating), change_text(*me.change)),
          {.ink = Color::accent}};
}

Line offer_line(const Table& table) {
  if (!table.offer) return {};
  const auto& [kind, by, removes] = *table.offer;
  const bool mine = table.sitters[by].mine;
  const std::string who = fit(table.sitters[by].name, widest_seat_name);
  std::string text = say::offers_other(who, kind);
  if (kind == "draw") text = mine ? say::offered_draw() : say::offers_draw(who);
  if (kind == "rematch") text = mine ? say::offered_rematch() : say::offers_rematch(who);
  if (kind == "takeback") text = mine ? say::offered_takeback() : say::offers_takeback(who);
  if (!mine && !removes.empty()) {
    text = say::offers_takeback_of(who, fmt::format("{}", fmt::join(removes, ", ")));
  }
  return {text, {.ink = Color::warning, .bold = !mine}};
}

}  // namespace inarow::terminal
