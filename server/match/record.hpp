#pragma once

#include "protocol/codec/record_format.hpp"
#include "server/match/match.hpp"

namespace inarow::match {

// Follows a log, an entry at a time, and says what the match's public record holds.
class Recorder {
 public:
  // The entry as the record's log has it. Throws BadInput if it can't follow.
  [[nodiscard]] Json add(const Entry& entry);
  // Then no more may be added: a rematch offer after the end holds the next match's secret.
  [[nodiscard]] bool is_complete() const { return match_.status == Status::finished; }
  [[nodiscard]] const Match& match() const { return match_; }

  // These two need the first entry.
  [[nodiscard]] std::optional<Refusal> embargo(Instant now) const;
  // The members whose names sort before `log`,
  [[nodiscard]] Json head() const;
  // and, once it is complete, those after, but for the signature.
  [[nodiscard]] Json tail(std::string_view id);

 private:
  Match match_;
  Instant created_at_;
};

[[nodiscard]] Refusal not_over_yet();

// The members of a record that restate how the match ended.
[[nodiscard]] Json record_summary(Match& match);

// A record's log, once its format and version have been checked. Throws BadInput.
[[nodiscard]] std::vector<Field> log_of(const Field& record);

}  // namespace inarow::match
