#pragma once

#include <optional>
#include <string>

#include "common/core/names.hpp"
#include "common/core/result.hpp"
#include "common/core/time.hpp"

namespace inarow {

enum class Code {
  bad_request,
  unauthorized,
  not_found,
  not_seated,
  match_full,
  not_playing,
  not_your_turn,
  stale,
  off_board,
  occupied,
  forbidden,
  not_adjacent,
  no_match,
  rate_limited,
  unavailable,
};

inline constexpr auto code_names =
    names<Code>("bad_request", "unauthorized", "not_found", "not_seated", "match_full",
                "not_playing", "not_your_turn", "stale", "off_board", "occupied", "forbidden",
                "not_adjacent", "no_match", "rate_limited", "unavailable");

// Why a request changed nothing.
struct Refusal {
  Code code = Code::bad_request;
  std::string message;  // A sentence for people.
  std::string reason;   // For programs, with Code::forbidden.
  std::optional<Millis> retry_after;
  std::optional<Instant> until;  // When a timed ban ends.

  [[nodiscard]] bool retryable() const {
    return code == Code::rate_limited || code == Code::unavailable || retry_after.has_value();
  }
};

[[nodiscard]] inline Refusal spent_commitment() {
  return {Code::stale,
          "That 'commitment' is not of your next secret. Ask again, and pick a new nonce."};
}

template <class Value>
using OrRefusal = Result<Value, Refusal>;

[[nodiscard]] inline auto refuse(Code code, std::string message) {
  return fail(Refusal{code, std::move(message)});
}

[[nodiscard]] inline auto forbid(std::string_view reason, std::string message) {
  return fail(Refusal{Code::forbidden, std::move(message), std::string(reason)});
}

}  // namespace inarow
