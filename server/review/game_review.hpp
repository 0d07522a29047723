#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/core/seat.hpp"
#include "common/core/time.hpp"
#include "protocol/codec/json.hpp"
#include "server/bots/grade.hpp"
#include "server/games/appraisal.hpp"
#include "server/match/event.hpp"

// Looks for unfair play in finished matches. It reads no clock, and draws no entropy.
namespace inarow::review {

struct MoveReview {
  int number = 0;
  std::string move;
  std::string best;  // Empty if the move was not graded.
  bots::Grade grade;
  std::optional<Millis> time;

  bool operator==(const MoveReview&) const = default;
};

// One seat's play in one game.
struct GameReview {
  std::string game;  // Its name in the catalog.
  std::vector<MoveReview> moves;
  // The seat lost on purpose, as far as one game shows: it resigned, left or ran out of time early
  // in a sound position, or lost quickly by ignoring plain threats or playing far from the action.
  bool thrown = false;

  bool operator==(const GameReview&) const = default;
};

// Of a finished match for two, from its whole log. Throws BadInput for a log that does not load.
[[nodiscard]] PerSeat<GameReview> review_match(std::span<const match::Entry> log,
                                               const bots::Yield& yield = bots::never_yield);

// `times` has an item for each `index` of the appraisal.
[[nodiscard]] GameReview review_seat(std::string game, const games::Appraisal& appraisal,
                                     std::span<const std::optional<Millis>> times, bool lost);

// {"game", "thrown", "moves"}. Each move is a list: [number, move, best, quality, difficulty, ms or
// null], and then a remark's name if it has one.
[[nodiscard]] Json write_review(const GameReview& review);
// Throws BadInput.
[[nodiscard]] GameReview read_review(const Json& json);

}  // namespace inarow::review
