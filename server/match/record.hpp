#pragma once

#include <span>

#include "protocol/codec/record_format.hpp"
#include "server/match/match.hpp"

namespace inarow::match {

// The public record of a match, from its whole log. Refused, as not_playing, while the match is
// unfinished or under embargo. Throws BadInput for a damaged log.
[[nodiscard]] OrRefusal<Json> make_record(std::string_view id, std::span<const Entry> log,
                                          Instant now);

// The members of a record that restate how the match ended.
[[nodiscard]] Json record_summary(Match& match);

// A record's log, once its format and version have been checked. Throws BadInput.
[[nodiscard]] std::vector<Field> log_of(const Field& record);

}  // namespace inarow::match
