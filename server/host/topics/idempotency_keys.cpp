#include "server/host/topics/idempotency_keys.hpp"

namespace inarow::host {
namespace {

constexpr std::hash<std::string> hash_of_word;

}  // namespace

void IdempotencyKeys::add(const IdempotencyKey& key, std::size_t request, Seq seq) {
  if (key.key.empty()) return;
  accepted_.push_back(
      {hash_of_word(key.player), hash_of_word(key.key), static_cast<std::uint32_t>(request), seq});
}

std::optional<OrRefusal<Seq>> IdempotencyKeys::find(const IdempotencyKey& key,
                                                    std::size_t request) const {
  if (key.key.empty()) return std::nullopt;
  const std::size_t wanted = hash_of_word(key.key);
  for (const Accepted& one : accepted_) {
    if (one.key != wanted || one.player != hash_of_word(key.player)) continue;
    if (one.request != static_cast<std::uint32_t>(request))
      return OrRefusal<Seq>(fail(key_reused()));
    return one.seq;
  }
  return std::nullopt;
}

Refusal key_reused() { return {Code::bad_request, "That 'key' was used for another request."}; }

}  // namespace inarow::host
