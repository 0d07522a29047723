#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "protocol/codec/seq.hpp"
#include "server/match/clock.hpp"

// What happens in a match. Its log holds these, and not only the commands that led to them, so
// that correcting a rule never changes an old match.
namespace inarow::match {

struct SeatRating {
  int value = 0;
  bool provisional = false;
  std::optional<int> change;  // Once the match has been rated; `value` then includes it.
};

struct Series {
  PerSeat<int> wins;
  int draws = 0;
};

enum class OfferKind { takeback, draw, rematch };
inline constexpr auto offer_names = names<OfferKind>("takeback", "draw", "rematch");

// What an organiser asks of a match that it has paired.
struct Policy {
  bool no_abort = false;
  bool no_show_forfeits = false;  // Whoever does not make their first move in time loses.
  bool embargoed = false;  // Others play the same deal, so it is hidden until it is revealed.
  Millis spectator_delay{};
};

struct Created {
  games::Spec spec;
  std::string passcode_hash;  // Empty if there is none.
  Series series;              // Of the matches before this one.
  std::string previous;
  bool rated = false;
  bool listed = false;    // In the lobby, and in its players' public history.
  bool paired = false;    // Made from a seek, or a rematch of one that was.
  bool practice = false;  // A daily that is not its player's first of the day.
  std::string parent;     // The topic that made it, which is sent a note of its end.
  Policy policy;
};

struct Seated {
  Seat seat = Seat::first;
  Player player;
  std::string nonce;
  std::optional<SeatRating> rating;  // In a rated match.
};

struct Started {
  Json event;
};

struct Played {
  Seat seat = Seat::first;
  games::Event event;
  std::optional<Millis> left;  // On the mover's clock, before any increment.
};

struct TookBack {
  std::size_t keep = 0;
};

struct Offered {
  OfferKind kind = OfferKind::draw;
  Seat by = Seat::first;
  // For a rematch: the offerer's share of what the next match is dealt from.
  std::optional<Secret> secret;
  std::string nonce;
};

struct OfferClosed {};
struct Revealed {};

// Whether a level's or a daily's score may go on its leaderboard, or why not.
enum class Ranking { ranked, hinted, practice, late };
inline constexpr auto ranking_names = names<Ranking>("ranked", "hinted", "practice", "late");

struct Unranked {
  Ranking reason = Ranking::hinted;
};

struct Ended {
  games::Outcome outcome;
};

struct Rematched {
  std::string match;
};

// Follows Ended. No command decides it, since it depends on the players' other matches.
struct Rated {
  PerSeat<SeatRating> ratings;
};

using Event = std::variant<Created, Seated, Started, Played, TookBack, Offered, OfferClosed, Clock,
                           Revealed, Ended, Rematched, Rated, Unranked>;
using Events = std::vector<Event>;

// What the server measured around a command. It is logged, so that a replay judges alike.
struct Moment {
  Instant now;
  Millis lag{};           // Not charged to the seat whose clock runs.
  Millis absent{};        // How long the seat to act has been away: where that may end the match.
  bool deserted = false;  // Nobody has come to a match that a no-show forfeits.
};

// One accepted command: one seq, one row in the store, one patch.
struct Entry {
  Seq seq{};
  Moment moment;
  std::optional<Seat> seat;
  wire::Action action;
  Events events;
};

template <class Kind>
[[nodiscard]] const Kind* find_event(const Entry& entry) {
  for (const Event& event : entry.events) {
    if (const auto* found = std::get_if<Kind>(&event)) return found;
  }
  return nullptr;
}

}  // namespace inarow::match
