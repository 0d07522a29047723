#include "server/host/topics/idempotency_keys.hpp"

#include "common/core/digest.hpp"

namespace inarow::host {
namespace {

std::size_t request_hash(const Json& request) { return std::hash<std::string>{}(to_text(request)); }

}  // namespace

IdempotencyKeys::Hash IdempotencyKeys::hash_of(const IdempotencyKey& key) {
  Hash hash{};
  std::copy_n(sha256(key.player + " " + key.key).begin(), hash.size(), hash.begin());
  return hash;
}

void IdempotencyKeys::add(const IdempotencyKey& key, const Json& request, Seq seq) {
  if (!key.key.empty()) accepted_.emplace(hash_of(key), Accepted{seq, request_hash(request)});
}

std::optional<OrRefusal<Seq>> IdempotencyKeys::find(const IdempotencyKey& key,
                                                    const Json& request) const {
  const auto found = key.key.empty() ? accepted_.end() : accepted_.find(hash_of(key));
  if (found == accepted_.end()) return std::nullopt;
  if (found->second.request_hash != request_hash(request))
    return OrRefusal<Seq>(fail(key_reused()));
  return found->second.seq;
}

Refusal key_reused() { return {Code::bad_request, "That 'key' was used for another request."}; }

}  // namespace inarow::host
