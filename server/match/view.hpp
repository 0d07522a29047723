#pragma once

#include "server/match/match.hpp"

namespace inarow::match {

// Viewers who are shown the same: those of one seat, or (empty) everybody else.
using Audience = std::optional<Seat>;

[[nodiscard]] Audience audience_of(const Match& match, std::string_view player);
[[nodiscard]] games::Viewpoint viewpoint_of(const Match& match, Audience audience);

// The wire's `state`. It is built from an allow-list and never depends on the time.
[[nodiscard]] Json view(const Match& match, Audience audience);

// The state's `seats`.
[[nodiscard]] Json seats_view(const Match& match);

// The patch's `events` for the entry last applied, or null.
[[nodiscard]] std::string animation(const Match& match, const Entry& entry, Audience audience);

}  // namespace inarow::match
