#pragma once

#include <memory>
#include <span>

#include "server/match/event.hpp"

namespace inarow::match {

enum class Status { waiting, playing, finished };
inline constexpr auto status_names = names<Status>("waiting", "playing", "finished");

struct Offer {
  Seq id{};
  Offered terms;
};

// A play that stands: it has not been taken back.
struct Step {
  Seat seat = Seat::first;
  Millis left = Millis::max();  // On its clock, if there is one.
};

// A seat's latest draw offers.
struct DrawOffers {
  int count = 0;          // Each within `draw_spacing` plays of the one before.
  bool declined = false;  // The last of them.
  int at_play = 0;
};
inline constexpr int draw_spacing = 10;

// How long after its day a daily may still be finished.
inline constexpr Millis daily_grace = std::chrono::hours{1};

// The sum of a log. Only apply() changes it.
struct Match {
  Seq seq{};
  Instant started_at;
  Instant last_at;
  std::size_t weight = 0;  // The JSON values in the log's played events.

  Created origin;
  std::unique_ptr<games::Game> game;
  PerSeat<std::optional<Seated>> seated;
  Status status = Status::waiting;
  std::optional<games::Outcome> result;
  bool revealed = false;
  std::optional<Ranking> ranking;  // Of a game that has a leaderboard.
  std::string rematch;

  std::vector<Step> steps;
  PerSeat<int> plays;  // Also those that were taken back.

  Instant turn_began_at;
  PerSeat<bool> has_begun;  // Past its free first step. Stays true through takebacks.
  PerSeat<Seq> changed_at;  // When each seat's position last changed.

  std::optional<Offer> offer;
  PerSeat<std::array<int, offer_names.all.size()>> offers_made;  // In this position, by kind.

  PerSeat<DrawOffers> draw_offers;

  std::optional<Clock> clock;
  Instant clock_set_at;

  [[nodiscard]] const games::Traits& traits() const { return game->traits(); }
  [[nodiscard]] int rules() const { return origin.spec.rules; }
  [[nodiscard]] std::span<const Seat> seats() const {
    return std::span(both_seats).first(traits().seats);
  }
  [[nodiscard]] bool holds(std::string_view player, Seat seat) const {
    return seated[seat] && seated[seat]->player.id == player;
  }
  // The level of the built-in bot at that seat.
  [[nodiscard]] std::optional<int> bot_at(Seat seat) const {
    return seated[seat] ? bot_level(seated[seat]->player.id) : std::nullopt;
  }
  [[nodiscard]] std::optional<Seat> seat_of(std::string_view player) const;
  [[nodiscard]] std::optional<Seat> free_seat() const;
  // Solo, or one player on both seats: there is nobody to ask for consent.
  [[nodiscard]] bool has_one_player() const;
  // Two people are expected at the board, both at once.
  [[nodiscard]] bool is_live() const;
  [[nodiscard]] bool is_under_way() const { return plays.first > 0 && plays.second > 0; }
  // Both seats must move before it can be rated, or before neither is a no-show.
  [[nodiscard]] bool awaits_first_moves() const {
    return (origin.rated || origin.policy.no_show_forfeits) && rules() >= 2 && !is_under_way();
  }
  [[nodiscard]] bool is_beginning() const {
    return awaits_first_moves() || (traits().takes_turns && !(has_begun.first && has_begun.second));
  }
  // While it is beginning: whether it waits for that seat.
  [[nodiscard]] bool waits_for(Seat seat) const {
    return traits().takes_turns ? game->can_move(seat) : plays[seat] == 0;
  }
  [[nodiscard]] bool abortable() const {
    if (status != Status::playing) return status == Status::waiting;
    return !origin.policy.no_abort && is_beginning();
  }
  [[nodiscard]] bool clock_ticks() const { return clock && clock->ticks(); }
  [[nodiscard]] bool embargoed() const {
    return (traits().daily || origin.policy.embargoed) && !revealed;
  }
  // When a daily that is unfinished ceases to be ranked.
  [[nodiscard]] std::optional<Instant> ranked_until() const {
    return traits().daily ? std::optional(*traits().embargo() + daily_grace) : std::nullopt;
  }
  // How many more plays there must be before that seat may offer a draw.
  [[nodiscard]] int plays_until_draw_offer(Seat seat) const;
  // How many steps stand once the last one of `seat` is undone.
  [[nodiscard]] std::optional<std::size_t> before_last_step_of(Seat seat) const;
  // The running score, this match included once it has ended.
  [[nodiscard]] Series series() const;
  [[nodiscard]] bool counts_for_ratings() const;
};

// Serves live play and recovery alike: it reads no clock, draws nothing and judges no rule.
// Throws BadInput for an entry that can't follow, after which the match must be discarded.
void apply(Match& match, const Entry& entry);
// For a Rated that was added to the last entry after it had been applied.
void apply(Match& match, const Rated& rated);

}  // namespace inarow::match
