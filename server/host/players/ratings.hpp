#pragma once

#include <span>

#include "server/match/match.hpp"
#include "server/store/features/ratings.hpp"
#include "server/store/store.hpp"

// Between Glicko-2, a match's log and the store's rows.
namespace inarow::host {

[[nodiscard]] match::SeatRating shown(const rating::Rating& rating);

// As they stand now: each idle day has widened the deviation.
[[nodiscard]] store::RatingRow rested(store::RatingRow row, Instant now);
[[nodiscard]] std::vector<store::RatingRow> rested(std::vector<store::RatingRow> rows, Instant now);

// A newcomer's, if the player has not played in that pool.
[[nodiscard]] store::RatingRow rating_in(std::span<const store::RatingRow> ratings,
                                         std::string_view pool);

// For a rated match between a person and a program.
[[nodiscard]] Refusal bots_are_rated_apart();

struct RatedResult {
  PerSeat<std::string> players;
  std::string_view pool;
  std::optional<Seat> winner;
  Instant at;
  std::string match;
  std::string game;
  bool paired = false;
};

struct Rerating {
  match::Rated event;
  store::Transaction
      writes;  // They follow the match's Finish. A conflict if either rating has changed meanwhile.
};

// Empty if one of the two accounts is gone.
[[nodiscard]] std::optional<Rerating> rerate(store::Reader& reader, const RatedResult& result);

}  // namespace inarow::host
