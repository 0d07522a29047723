#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>

namespace inarow::client {

// What the server bound itself to before it saw our nonce.
struct Promise {
  std::optional<std::string> commitment;  // Empty for a practice seed, which needs no secret.
  std::string day;
  std::string day_commitment;
};

// From the reply to `commitment`, a rematch offer, or a match-3 position.
[[nodiscard]] Promise promise_in(const nlohmann::json& object);

enum class Fairness {
  practice,
  committed,
  proven,            // The secret is out, and it is the one committed to.
  other_commitment,  // The match does not use the commitment that was promised.
  wrong_secret,
};

[[nodiscard]] Fairness judge(const Promise& promise, const nlohmann::json& position);

}  // namespace inarow::client
