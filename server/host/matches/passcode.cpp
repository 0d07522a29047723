#include "server/host/matches/passcode.hpp"

#include <fmt/format.h>

#include "common/core/digest.hpp"

namespace inarow::host {

std::string hash_passcode(const std::string& topic, const std::string& passcode) {
  return passcode.empty() ? "" : to_hex(sha256(topic + ":" + passcode));
}

std::string inherited_hash(const std::string& topic, const std::string& hash) {
  return hash.empty() || hash.find(':') != std::string::npos ? hash : topic + ":" + hash;
}

std::optional<Refusal> check_passcode(RateLimiter& rates, const Lock& lock, const Peer& peer,
                                      const std::string& passcode) {
  if (lock.hash.empty()) return std::nullopt;
  if (passcode.empty())
    return Refusal{Code::unauthorized, fmt::format("This {} needs a passcode.", lock.noun),
                   "passcode"};
  // By address too, so that a stranger's guesses lock nobody else out.
  const std::string guesser = lock.topic + " " + peer.address;
  // Before comparing, or the refusal would still tell a wrong guess from a right one.
  if (auto refusal = rates.use(Counted::passcodes, guesser)) return refusal;
  const std::string named = inherited_hash(lock.topic, lock.hash);
  const std::string salt = named.substr(0, named.find(':'));
  if (named != salt + ":" + hash_passcode(salt, passcode))
    return Refusal{Code::unauthorized, fmt::format("That is not this {}'s passcode.", lock.noun),
                   "passcode"};
  rates.refund(Counted::passcodes, guesser);
  return std::nullopt;
}

}  // namespace inarow::host
