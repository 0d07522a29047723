#pragma once

#include "client-cli/connection/fairness.hpp"
#include "client-cli/connection/moment.hpp"
#include "client-cli/terminal/pane/person.hpp"

namespace inarow::terminal {

using client::Moment;

// A limit on any text or list in a state, far above what a server sends.
inline constexpr std::size_t max_state_items = 100'000;

// The items of a list that may be absent. Throws BadInput.
[[nodiscard]] std::vector<Field> items_in(const Field& object, std::string_view name);

struct SeatView : Person {
  bool present = false;  // Whether anyone has the seat.
  bool mine = false;
  int wins = 0;
  std::optional<bool> connected;  // Unknown in a replay.
  std::optional<Moment> claim_at;
};

struct Clock {
  PerSeat<Millis> remaining;
  PerSeat<bool> running;
  Millis delay{};
  std::optional<Millis> abort;
  bool held = false;               // Whether it waits while `abort` counts down.
  std::optional<Millis> downtime;  // Since the last move.
  bool restarted = false;          // Whether a restart was the reason for it.
  std::optional<Moment> read_at;   // Empty in a replay, where time stands still.

  [[nodiscard]] Millis left(Seat seat, Moment now) const;
  [[nodiscard]] Millis delay_left(Moment now) const;
  [[nodiscard]] Millis abort_left(Moment now) const;
};

struct Offer {
  std::string kind;
  Seat by = Seat::first;
  std::vector<std::string> removes;
};

struct Ending {
  std::optional<Seat> winner;
  std::string reason;
};

// Whether a level or a daily counts for its leaderboard.
struct Eligibility {
  std::string status;
  std::optional<Instant> deadline;
};

// What the matches of all games have in common, as one viewer sees it.
struct MatchView {
  std::string game;
  bool waiting = false;
  bool locked = false;
  bool abortable = false;
  bool rated = false;
  bool paired = false;
  bool takes_turns = false;
  std::optional<Eligibility> ranking;
  std::vector<Seat> seats;
  PerSeat<SeatView> players;
  int draws = 0;
  bool in_series = false;
  int spectators = 0;
  std::optional<Clock> clock;
  std::optional<Offer> offer;
  std::optional<Ending> ending;
  std::string rematch;
  std::string tournament;                    // Or "".
  std::optional<client::Fairness> fairness;  // In a game with a secret.

  [[nodiscard]] bool playing() const { return !waiting && !ending; }
  // Any ending now would be an abort.
  [[nodiscard]] bool unrated_so_far() const { return rated && abortable; }
  [[nodiscard]] bool ranked() const { return ranking && ranking->status == "ranked"; }
  // A round's games share a secret, which stays one until the last of them is over.
  [[nodiscard]] bool awaits_round() const {
    return !tournament.empty() && ending && fairness == client::Fairness::committed;
  }
  [[nodiscard]] bool solo() const { return seats.size() == 1; }
  [[nodiscard]] bool hot_seat() const { return players.first.mine && players.second.mine; }
  [[nodiscard]] bool is_away(Seat seat) const {
    return players[seat].connected == false && !players[seat].built_in;
  }
  [[nodiscard]] std::optional<Seat> my_seat() const;
};

// These throw BadInput. `me` is a player id, or "" for one who has no seat.
[[nodiscard]] MatchView read_match_view(const Field& state, const std::string& me,
                                        std::optional<Moment> clock_read_at);
void add_presence(MatchView& view, const Field& presence, Moment received_at);

}  // namespace inarow::terminal
