#pragma once

#include "server/host/runtime/peer.hpp"
#include "server/host/runtime/rate_limiter.hpp"

namespace inarow::host {

// A passcode's hash is salted with the id of the topic that it was set for. That of a later topic
// with the same passcode, such as a rematch, names that id. Both are empty for none.
[[nodiscard]] std::string hash_passcode(const std::string& topic, const std::string& passcode);
[[nodiscard]] std::string inherited_hash(const std::string& topic, const std::string& hash);

struct Lock {
  const std::string& topic;
  std::string_view noun;
  const std::string& hash;
};

// Refuses a wrong passcode, and one guess too many.
[[nodiscard]] std::optional<Refusal> check_passcode(RateLimiter& rates, const Lock& lock,
                                                    const Peer& peer, const std::string& passcode);

}  // namespace inarow::host
