#pragma once

#include "server/match/event.hpp"

namespace inarow::match {

// An entry as a record has it.
[[nodiscard]] std::string entry_text(const Entry& entry);
[[nodiscard]] Json write_entry(const Entry& entry);
// Throws BadInput.
[[nodiscard]] Entry read_entry(const Field& field);

void to_json(Json& json, const SeatRating& rating);
[[nodiscard]] Json write_outcome(const games::Outcome& outcome);
[[nodiscard]] Instant read_instant(const Field& field);

}  // namespace inarow::match
