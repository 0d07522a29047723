#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>

namespace inarow::client {

// What the server bound itself to before it saw our nonce.
struct Commitments {
  std::optional<std::string> commitment;  // Empty for a practice seed, which needs no secret.
  std::string day;
  std::string day_commitment;
  std::optional<std::string> second;  // In a duel that is dealt from the secrets of two seeks.
  bool of_seek = false;               // Then `commitment` may be either of the match's two.
};

// How often to ask for a commitment that then turns out to be spent. With no limit, a server could
// refuse nonces until it liked the deal.
inline constexpr int max_commitment_tries = 3;

// From the reply to `commitment`, a rematch offer, or a match-3 position.
[[nodiscard]] Commitments commitments_in(const nlohmann::json& object);

enum class Fairness {
  practice,
  committed,
  proven,            // The secret is out, and it is the one committed to.
  other_commitment,  // The match does not use the commitment that was promised.
  wrong_secret,
};

[[nodiscard]] Fairness judge(const Commitments& commitments, const nlohmann::json& position);

}  // namespace inarow::client
