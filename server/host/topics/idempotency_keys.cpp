#include "server/host/topics/idempotency_keys.hpp"

namespace inarow::host {
namespace {

constexpr std::hash<std::string> hash_of_word;

std::uint32_t shortened(std::size_t hash) { return static_cast<std::uint32_t>(hash); }

}  // namespace

void IdempotencyKeys::add(const IdempotencyKey& key, std::size_t request, Seq seq) {
  if (key.key.empty()) return;
  accepted_.resize(number_of(seq));
  accepted_.back() = {hash_of_word(key.key), shortened(hash_of_word(key.player)),
                      shortened(request)};
}

std::optional<OrRefusal<Seq>> IdempotencyKeys::find(const IdempotencyKey& key,
                                                    std::size_t request) const {
  if (key.key.empty()) return std::nullopt;
  const std::size_t wanted = hash_of_word(key.key);
  for (std::size_t i = 0; i < accepted_.size(); ++i) {
    const Accepted& one = accepted_[i];
    if (one.key != wanted || one.player != shortened(hash_of_word(key.player))) continue;
    return one.request == shortened(request) ? OrRefusal<Seq>(static_cast<Seq>(i + 1))
                                             : fail(key_reused());
  }
  return std::nullopt;
}

Refusal key_reused() { return {Code::bad_request, "That 'key' was used for another request."}; }

}  // namespace inarow::host
