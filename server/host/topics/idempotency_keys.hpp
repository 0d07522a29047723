#pragma once

#include <vector>

#include "protocol/codec/refusal.hpp"
#include "protocol/codec/seq.hpp"

namespace inarow::host {

// Who sent a request, under which key. The key is empty if it had none.
struct IdempotencyKey {
  std::string player;
  std::string key;
};

// The requests with a key that a topic has accepted. Each is given by a hash of what it asked.
class IdempotencyKeys {
 public:
  void add(const IdempotencyKey& key, std::size_t request, Seq seq);
  // The entry that it led to, or a refusal if the key was for another request. Empty for a new key.
  [[nodiscard]] std::optional<OrRefusal<Seq>> find(const IdempotencyKey& key,
                                                   std::size_t request) const;

 private:
  // By hashes, as a long log has thousands, and a player chooses how long each key is. Nobody
  // chooses their id, so a player who makes two keys collide harms only themselves.
  struct Accepted {
    std::size_t key = 0;
    std::uint32_t player = 0;
    std::uint32_t request = 0;
  };

  std::vector<Accepted> accepted_;  // By `seq`, from 1. Zeros for an entry with no key.
};

[[nodiscard]] Refusal key_reused();

}  // namespace inarow::host
