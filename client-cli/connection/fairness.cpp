#include "client-cli/connection/fairness.hpp"

#include "common/core/digest.hpp"
#include "protocol/codec/field.hpp"

namespace inarow::client {
namespace {

constexpr std::size_t max_commitment_text = 128;

bool secret_fits(const Field& holder, const std::string& commitment) {
  const auto secret = holder.find("secret");
  if (!secret) return true;
  const auto bytes = parse_hex32(secret->text(0, max_commitment_text));
  return bytes && commitment_to(Secret{*bytes}) == commitment;
}

}  // namespace

Commitments commitments_in(const Json& object) {
  const Field field(object);
  Commitments commitments;
  if (const auto hash = field.find("commitment"))
    commitments.commitment = hash->text(0, max_commitment_text);
  if (const auto daily = field.find("daily")) {
    commitments.day = (*daily)["day"].text(0, max_commitment_text);
    commitments.day_commitment = (*daily)["commitment"].text(0, max_commitment_text);
  }
  if (const auto second = field.find("second"))
    commitments.second = (*second)["commitment"].text(0, max_commitment_text);
  return commitments;
}

Fairness judge(const Commitments& commitments, const Json& position) {
  const Commitments used = commitments_in(position);
  // Midnight may pass between the commitment and the match.
  const bool same_day = used.day == commitments.day;
  const bool kept =
      commitments.of_seek
          ? used.commitment == commitments.commitment || used.second == commitments.commitment
          : used.commitment == commitments.commitment && used.second == commitments.second;
  if (!kept || (same_day && used.day_commitment != commitments.day_commitment)) {
    return Fairness::other_commitment;
  }
  if (!used.commitment) return Fairness::practice;
  const Field field(position);
  const auto daily = field.find("daily");
  const auto second = field.find("second");
  const bool revealed = field.find("secret").has_value();
  if (!secret_fits(field, *used.commitment) ||
      (second && (!secret_fits(*second, *used.second) || (revealed && !second->find("secret")))) ||
      (daily && !secret_fits(*daily, used.day_commitment))) {
    return Fairness::wrong_secret;
  }
  return revealed ? Fairness::proven : Fairness::committed;
}

}  // namespace inarow::client
