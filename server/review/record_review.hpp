#pragma once

#include <string>

#include "common/core/seat.hpp"
#include "protocol/records/game_record.hpp"
#include "server/review/game_review.hpp"

// The same review, of a game that was read from a record file. Each throws BadInput.
namespace inarow::review {

// Empty where the record names nobody.
[[nodiscard]] PerSeat<std::string> players_in(const records::GameRecord& record);

// A game that states no rule is taken for freestyle.
[[nodiscard]] PerSeat<GameReview> review_record(const records::GameRecord& record);

}  // namespace inarow::review
