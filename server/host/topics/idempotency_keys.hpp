#pragma once

#include <map>

#include "protocol/codec/json.hpp"
#include "protocol/codec/refusal.hpp"
#include "protocol/codec/seq.hpp"

namespace inarow::host {

// Who sent a request, under which key. Both are empty if it had no key.
struct IdempotencyKey {
  std::string player;
  std::string key;
};

// The requests with a key that a topic has accepted.
class IdempotencyKeys {
 public:
  void add(const IdempotencyKey& key, const Json& request, Seq seq);
  // The entry that it led to, or a refusal if the key was for another request. Empty for a new key.
  [[nodiscard]] std::optional<OrRefusal<Seq>> find(const IdempotencyKey& key,
                                                   const Json& request) const;

 private:
  struct Accepted {
    Seq seq{};
    std::size_t request_hash = 0;
  };
  // By a hash, as a long log has thousands, and a player chooses how long each is.
  using Hash = std::array<unsigned char, 16>;

  [[nodiscard]] static Hash hash_of(const IdempotencyKey& key);

  std::map<Hash, Accepted> accepted_;
};

[[nodiscard]] Refusal key_reused();

}  // namespace inarow::host
