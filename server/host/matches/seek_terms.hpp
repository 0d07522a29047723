#pragma once

#include "common/core/digest.hpp"
#include "protocol/codec/match_requests.hpp"

namespace inarow::host {

// What a seek asks for, as it is stored.
struct SeekTerms {
  wire::Terms match;  // With the options' defaults filled in.
  bool quick = false;
  std::string pool;              // Whether or not it is rated.
  std::optional<Secret> secret;  // If the game is dealt from one.
  bool correspondence = false;
  std::string origin;   // 16 bits of a hash of its poster's address: too few to name that.
  Json casual_options;  // Of the casual match that a rated seek would also play with a guest.

  // Equal for seeks that want the same match.
  [[nodiscard]] std::string kind() const;
  // Equal for seeks that one player need not post twice.
  [[nodiscard]] std::string fingerprint(const std::string& addressee) const;
  // With `casual_options`: the terms as they are against a guest.
  [[nodiscard]] SeekTerms as_casual() const;
};

[[nodiscard]] std::string write_terms(const SeekTerms& terms);
// Throws BadInput.
[[nodiscard]] SeekTerms read_terms(std::string_view text);

}  // namespace inarow::host
