#include "client-cli/connection/fairness.hpp"

#include "common/core/digest.hpp"
#include "protocol/codec/field.hpp"

namespace inarow::client {
namespace {

constexpr std::size_t max_promise_text = 128;

bool secret_fits(const Field& holder, const std::string& commitment) {
  const auto secret = holder.find("secret");
  if (!secret) return true;
  const auto bytes = parse_hex32(secret->text(0, max_promise_text));
  return bytes && commitment_to(Secret{*bytes}) == commitment;
}

}  // namespace

Promise promise_in(const Json& object) {
  const Field field(object);
  Promise promise;
  if (const auto hash = field.find("commitment"))
    promise.commitment = hash->text(0, max_promise_text);
  if (const auto daily = field.find("daily")) {
    promise.day = (*daily)["day"].text(0, max_promise_text);
    promise.day_commitment = (*daily)["commitment"].text(0, max_promise_text);
  }
  if (const auto second = field.find("second"))
    promise.second = (*second)["commitment"].text(0, max_promise_text);
  return promise;
}

Fairness judge(const Promise& promise, const Json& position) {
  const Promise used = promise_in(position);
  // Midnight may pass between the promise and the match.
  const bool same_day = used.day == promise.day;
  const bool kept = promise.of_seek
                        ? used.commitment == promise.commitment || used.second == promise.commitment
                        : used.commitment == promise.commitment && used.second == promise.second;
  if (!kept || (same_day && used.day_commitment != promise.day_commitment)) {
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
